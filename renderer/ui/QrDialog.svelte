<!-- Hands a text to a phone, or to the clipboard. -->
<script lang="ts">
  import { copyText } from '../core/clipboard.ts';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import QrCode from './QrCode.svelte';

  interface Props {
    title: string;
    text: string;
    caption: string;
    onclose: () => void;
  }

  const { title, text, caption, onclose }: Props = $props();
</script>

<div style:--dialog-width="520px" style:--qr-size="min(440px, 54vh)" style:display="contents">
  <Dialog {title} {onclose}>
    <p class="soft">{caption}</p>
    <QrCode {text} label="QR code: {title}" />
    {#snippet actions()}
      <Button onclick={() => copyText(text, 'the link').then(onclose)}>Copy the link</Button>
    {/snippet}
  </Dialog>
</div>
