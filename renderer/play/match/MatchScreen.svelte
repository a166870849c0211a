<script lang="ts">
  import type { Settings } from '#shared/play/match.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import Gone from '../Gone.svelte';
  import MatchPage from './MatchPage.svelte';

  interface Props {
    matchId: number;
  }

  const { matchId }: Props = $props();
  const live = new Live(['matches'], () => call('play:match', { matchId }));

  function onsettings(settings: Settings): void {
    if (live.value)
      void live.change({ ...live.value, settings }, call('play:settings', { matchId, settings }));
  }
</script>

{#if live.value}
  <MatchPage match={live.value} {onsettings} />
{:else if live.value === null}
  <Gone what="match" />
{/if}
