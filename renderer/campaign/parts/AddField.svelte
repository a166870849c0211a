<!-- A box whose text becomes something new, on Enter, on leaving it, or when the window closes. -->
<script lang="ts">
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    label: string;
    onadd: (text: string) => unknown;
  }

  const { label, onadd }: Props = $props();
  let text = $state('');

  function add(): void {
    const typed = text.trim();
    text = '';
    if (typed) onadd(typed);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    add();
  }
</script>

<svelte:window onbeforeunload={add} />
<TextField hideLabel {label} placeholder={label} bind:value={text} onblur={add} {onkeydown} />
