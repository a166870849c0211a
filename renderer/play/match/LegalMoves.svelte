<!-- Every move that can be played now. It is also the way to play with the keyboard. -->
<script lang="ts">
  import { matcher } from '#shared/core/fold.ts';
  import { compareText } from '#shared/core/words.ts';
  import { spoken } from '#shared/play/notation.ts';
  import SearchField from '../../ui/SearchField.svelte';
  import type { MatchState } from './match-state.svelte.ts';

  interface Props {
    table: MatchState;
  }

  const SEARCHED_FROM = 30;
  const MOST_SHOWN = 300;

  const { table }: Props = $props();
  let query = $state('');
  const { legals } = $derived(table.scene);
  const isSearched = $derived(legals.length >= SEARCHED_FROM);
  const found = $derived(legals.filter(matcher(isSearched ? query : '')).sort(compareText));
  let list: HTMLElement;

  /** The list empties while the computer moves, and the keyboard must find its way back in. */
  function play(move: string): void {
    list.focus();
    query = '';
    void table.play(move);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...list.querySelectorAll('button')];
    const at = buttons.findIndex((button) => button === event.target);
    buttons.at((Math.max(at, step < 0 ? 0 : -1) + step) % buttons.length)?.focus();
  }
</script>

<section>
  <h2 class="eyebrow">Legal moves{legals.length > 0 ? ` (${legals.length})` : ''}</h2>
  {#if isSearched}<SearchField label="Find a move" bind:value={query} />{/if}
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (the arrow keys go from button to button) -->
  <div bind:this={list} role="group" aria-label="Legal moves" tabindex="-1" {onkeydown}>
    {#each found.slice(0, MOST_SHOWN) as move (move)}
      <button
        type="button"
        class={['figures', 'one-line', { selected: move === table.selected }]}
        title={spoken(move)}
        onfocus={() => (table.selected = move)}
        onclick={() => play(move)}
      >
        {spoken(move)}
      </button>
    {:else}
      <p class="soft">
        {legals.length > 0 ? 'No move has these words.' : 'They show when a person is to move.'}
      </p>
    {/each}
    {#if found.length > MOST_SHOWN}<p class="soft">
        Type to find the other {found.length - MOST_SHOWN}.
      </p>{/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: var(--space-1);
    min-height: 120px;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: var(--space-half);
    overflow-y: auto;
    outline: 0;
  }
  button {
    height: 28px;
    padding: 0 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline-offset: -2px;
    background: var(--surface);
    font-size: var(--text-s);
  }
  button:hover,
  .selected {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
</style>
