<script lang="ts">
  import ChessKnight from '@lucide/svelte/icons/chess-knight';
  import Flag from '@lucide/svelte/icons/flag';
  import Trash from '@lucide/svelte/icons/trash';
  import type { MatchSummary } from '#shared/calls/play.ts';
  import { formatTime } from '#shared/core/dates.ts';
  import { progressText } from '#shared/play/wording.ts';
  import { removeItem } from '../../core/library-actions.ts';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import ItemRow from '../../ui/ItemRow.svelte';
  import ShortList from '../../ui/ShortList.svelte';
  import { toneOfGame } from '../colour.ts';
  import { go } from '../go.ts';

  interface Props {
    matches: readonly MatchSummary[];
  }

  /** The games must stay in sight below. */
  const SHOWN_AT_FIRST = 3;

  const { matches }: Props = $props();
  let showsAll = $state(false);
  const openFirst = $derived(matches.toSorted((a, b) => Number(a.goals !== null) - Number(b.goals !== null)));
</script>

{#if matches.length > 0}
  <section>
    <div class="bar">
      <h2>Your matches</h2>
      {#if matches.length > SHOWN_AT_FIRST}
        <Button kind="quiet" onclick={() => (showsAll = !showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${matches.length}`}
        </Button>
      {/if}
    </div>
    <ShortList items={showsAll ? openFirst : openFirst.slice(0, SHOWN_AT_FIRST)}>
      {#snippet row(match)}
        <ItemRow
          icon={match.goals ? Flag : ChessKnight}
          tone={toneOfGame(match.packageId)}
          title={match.title}
          detail="{progressText(match)} · {formatTime(match.playedAt)}"
          onopen={() => go('matches', match.id)}
        >
          <IconButton
            icon={Trash}
            label="Remove the {match.title} match"
            onclick={() => removeItem('matches', String(match.id), `the ${match.title} match`)}
          />
        </ItemRow>
      {/snippet}
    </ShortList>
  </section>
{/if}

<style>
  .bar {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: var(--control);
    margin-bottom: var(--space-half);
  }
</style>
