<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Timer from '@lucide/svelte/icons/timer';
  import { formatTimeTaken, type GameTimer, isStarted, timeTaken, toggled } from '#shared/score/timer.ts';
  import Button from '../../ui/Button.svelte';

  interface Props {
    timer: GameTimer;
    onchange: (timer: GameTimer) => void;
  }

  const { timer, onchange }: Props = $props();
  const isRunning = $derived(timer.runningSince !== null);
  const verb = $derived(isRunning ? 'Pause the timer' : 'Resume the timer');
  let now = $state(Date.now());

  $effect(() => {
    if (!isRunning) return;
    const ticks = setInterval(() => (now = Date.now()), 250);
    return () => clearInterval(ticks);
  });
</script>

<!-- One button for every state, so that it keeps the focus and its width. -->
<Button
  icon={isRunning ? Pause : isStarted(timer) ? Play : Timer}
  title={isStarted(timer) ? verb : 'Time this play'}
  style="min-width: 104px"
  onclick={() => onchange(toggled(timer, Date.now()))}
>
  {#if isStarted(timer)}
    <span class="for-screen-readers">{verb}</span>
    <span class="figures" role="timer">{formatTimeTaken(timeTaken(timer, now))}</span>
  {:else}
    Timer
  {/if}
</Button>
