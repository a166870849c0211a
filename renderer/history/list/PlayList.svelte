<!-- The plays that the filters let through, newest first, a page at a time. -->
<script lang="ts" module>
  /** The page that was last looked at, for the way back from a play. */
  let lastSeen = { filter: '', offset: 0 };
</script>

<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { counted, grouped } from '#shared/core/words.ts';
  import { chosenPart, type FigureFilter, isNarrowed } from '#shared/history/filter.ts';
  import { IMPORTS_SCOPE } from '#shared/history/scopes.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { UndoStack } from '../../core/undo.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Chip from '../Chip.svelte';
  import { showView } from '../go.ts';
  import type { Names } from '../names.ts';
  import NoMatch from '../NoMatch.svelte';
  import { formatMonth } from '../wording.ts';
  import { narrowingText } from './narrowing.ts';
  import PlayRow from './PlayRow.svelte';

  interface Props {
    filter: FigureFilter;
    names: Names;
  }

  const PAGE = 100;

  const { filter, names }: Props = $props();
  const key = $derived(JSON.stringify(filter));
  let offset = $derived(lastSeen.filter === key ? lastSeen.offset : 0);
  const live = new Live(['plays', 'players', 'games'], () =>
    call('history:plays', { filter, offset, limit: PAGE }),
  );
  const total = $derived(live.value?.total);
  const months = $derived(Map.groupBy(live.value?.plays ?? [], ({ date }) => date.slice(0, 7)));
  const undo = new UndoStack(() => IMPORTS_SCOPE);
  const imported = $derived(undo.label('undo'));
  let top = $state<HTMLElement>();

  $effect(() => {
    if (total && offset >= total) turnTo(Math.floor((total - 1) / PAGE) * PAGE);
  });

  function turnTo(first: number): void {
    lastSeen = { filter: key, offset: first };
    offset = first;
    top?.scrollIntoView({ block: 'nearest' });
  }
</script>

{#if total === 0}
  <NoMatch view="plays" />
{:else if total !== undefined}
  <div class="bar" bind:this={top}>
    <p class="figures" role="status">
      {total > PAGE ? `${grouped(offset + 1)}–${grouped(Math.min(total, offset + PAGE))} of ` : ''}{counted(
        total,
        'play',
      )}
    </p>
    {#if isNarrowed(filter)}
      <Chip label={narrowingText(filter, names)} onremove={() => showView('plays', chosenPart(filter))} />
    {/if}
    <span class="end">
      {#if imported}<Button kind="quiet" onclick={() => undo.take('undo')}>Undo {imported}</Button>{/if}
      {#if total > PAGE}
        <IconButton
          data-repeats
          icon={ChevronLeft}
          label="Newer plays"
          disabled={offset === 0}
          onclick={() => turnTo(offset - PAGE)}
        />
        <IconButton
          data-repeats
          icon={ChevronRight}
          label="Older plays"
          disabled={offset + PAGE >= total}
          onclick={() => turnTo(offset + PAGE)}
        />
      {/if}
    </span>
  </div>

  {#each months as [month, plays] (month)}
    {const title = $derived(formatMonth(month, { month: 'long', year: 'numeric' }))}
    <div>
      <h2 class="eyebrow">{title}</h2>
      <ul aria-label="Plays of {title}">
        {#each plays as play (play.id)}<li><PlayRow {play} box={names.game(play.gameId).box} /></li>{/each}
      </ul>
    </div>
  {/each}

  {#if offset + PAGE < total}<Button onclick={() => turnTo(offset + PAGE)}>Show older plays</Button>{/if}
{/if}

<style>
  .bar,
  .end {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
  }
  .bar {
    min-height: var(--control);
    flex: none;
    margin-bottom: calc(-1 * var(--space-2));
    font-weight: 550;
  }
  .end {
    margin-left: auto;
  }
  ul {
    margin-top: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
