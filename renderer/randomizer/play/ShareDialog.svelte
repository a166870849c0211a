<script lang="ts">
  import { call } from '../../core/bridge.ts';
  import { copyText } from '../../core/clipboard.ts';
  import { Live } from '../../core/live.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import QrCode from '../../ui/QrCode.svelte';

  const { gameId, onclose }: { gameId: string; onclose: () => void } = $props();
  const shared = new Live([], () => call('randomizer:share', { gameId }));
</script>

{#snippet copy(label: string, text: string, what: string)}
  <Button onclick={() => copyText(text, what).then(onclose)}>{label}</Button>
{/snippet}

{#if shared.value}
  {const { code, text, online } = $derived(shared.value)}
  <Dialog title="Copy this set-up" {onclose} --dialog-width={online ? '720px' : '480px'}>
    <div class="ways">
      <div class="way">
        <output aria-label="Code of this set-up">{code}</output>
        <p class="soft">The code gives the same set-up in another Sideboard, in any language.</p>
        {@render copy('Copy the code', code, 'the code')}
        {@render copy('Copy as text', text, 'the set-up')}
        {#if online}{@render copy('Copy for online Dominion', online.list, 'the list of cards')}{/if}
      </div>
      {#if online}
        <div class="way" style:--qr-size="min(240px, 34vh)">
          <QrCode text={online.link} label="QR code of the link" />
          <p class="soft">Opens the kingdom at dominionrandomizer.com.</p>
          {@render copy('Copy the link', online.link, 'the link')}
        </div>
      {/if}
    </div>
  </Dialog>
{/if}

<style>
  .ways {
    display: flex;
    gap: var(--space-2);
  }
  .way {
    display: grid;
    flex: 1;
    align-content: center;
    gap: var(--space-1);
    padding: var(--space-2);
    border-radius: var(--radius-l);
    background: var(--panel);
    text-align: center;
  }
  .way > :global(svg) {
    margin: auto;
  }
  p {
    font-size: var(--text-s);
  }
  output {
    font:
      600 var(--text-l) / 1.4 ui-monospace,
      monospace;
    user-select: all;
  }
</style>
