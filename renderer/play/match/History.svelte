<!-- The moves so far. Picking one only looks back; the match stays where it is. -->
<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { roleName, spoken } from '#shared/play/notation.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Piece from '../Piece.svelte';
  import type { MatchState } from './match-state.svelte.ts';

  interface Props {
    table: MatchState;
  }

  const { table }: Props = $props();
  const { steps, turn, edition } = $derived(table.match);
  const shown = $derived(table.shownTurn);
  let list: HTMLElement;

  $effect(() => {
    const row = list.children[shown - 1];
    list.scrollTop = row instanceof HTMLElement ? row.offsetTop - list.clientHeight / 2 : 0;
  });

  function onkeydown({ key, target }: KeyboardEvent): void {
    const wanted = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: turn }[key];
    if (wanted === undefined || (target instanceof Element && target.closest('input, select, dialog')))
      return;
    void table.lookAt(Math.max(wanted, 0));
  }
</script>

<svelte:window {onkeydown} />

<section>
  <div class="bar">
    <h2 class="eyebrow">Moves so far</h2>
    <IconButton
      small
      icon={ChevronFirst}
      label="The start"
      disabled={shown === 0}
      onclick={() => table.lookAt(0)}
    />
    <IconButton
      small
      icon={ChevronLeft}
      label="Previous move"
      disabled={shown === 0}
      onclick={() => table.lookAt(shown - 1)}
    />
    <IconButton
      small
      icon={ChevronRight}
      label="Next move"
      disabled={shown === turn}
      onclick={() => table.lookAt(shown + 1)}
    />
    <IconButton
      small
      icon={ChevronLast}
      label="The latest move"
      disabled={shown === turn}
      onclick={() => table.lookAt(turn)}
    />
  </div>
  <ol bind:this={list} aria-label="Moves so far">
    {#each steps.slice(1, turn + 1) as { moves }, before (before)}
      <li>
        <button
          type="button"
          class="figures"
          tabindex={before + 1 === Math.max(shown, 1) ? 0 : -1}
          aria-current={before + 1 === shown}
          onclick={() => table.lookAt(before + 1)}
        >
          <span class="soft number">{before + 1}</span>
          <span class="moves">
            {#each steps[before]?.movers ?? [] as role (role)}
              {const name = $derived(edition.roles[role] ?? '')}
              <span class="move">
                <Piece {name} index={role} />
                <span class="for-screen-readers">{roleName(name)}</span>
                <span class="one-line">{spoken(moves[role] ?? '')}</span>
              </span>
            {:else}
              <span class="soft">Nobody moves</span>
            {/each}
          </span>
        </button>
      </li>
    {:else}
      <li class="soft none">None yet</li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: var(--space-half);
    min-height: 112px;
  }
  .bar {
    display: flex;
    align-items: center;
  }
  h2 {
    flex: 1;
  }
  ol {
    --piece: 20px;

    position: relative;
    flex: 1 1 0;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  button,
  .move {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
  }
  button {
    width: 100%;
    padding: var(--space-half) var(--space-1);
    outline-offset: -2px;
    font-size: var(--text-s);
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-current='true'] {
    background: var(--accent-wash);
  }
  .none {
    padding: var(--space-1);
  }
  .number {
    flex: none;
    min-width: 22px;
    text-align: right;
  }
  .moves {
    display: grid;
    gap: 2px;
    min-width: 0;
  }
</style>
