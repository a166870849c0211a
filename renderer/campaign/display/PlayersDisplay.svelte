<!-- The window for the TV. It asks main only for what was sent to it, and never holds the campaign. -->
<script lang="ts">
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import Screen from './Screen.svelte';

  interface Props {
    campaignId: string;
  }

  const { campaignId }: Props = $props();
  const display = new Live(['campaign'], () => call('campaign:display', { campaignId }));
  let isFull = false;

  const setFull = (on: boolean): unknown => call('shell:full-screen', { on: (isFull = on) });
</script>

<svelte:head><title>Players’ display – Sideboard</title></svelte:head>
<svelte:window
  ondblclick={() => setFull(!isFull)}
  onkeydown={({ key }) => key === 'Escape' && setFull(false)}
/>

<h1 class="for-screen-readers">Players’ display</h1>
{#if display.value}<Screen display={display.value} />{/if}
