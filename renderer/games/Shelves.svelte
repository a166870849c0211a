<!-- Boxes standing on planks, under headings. Only the rows in view are drawn. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { grouped } from '#shared/core/words.ts';
  import { gamesRoutes } from '#shared/library/game-routes.ts';
  import type { ShelfGame, ShelfSection } from '#shared/games/shelf.ts';
  import { navigate } from '../core/navigation.svelte.ts';
  import Cover from '../library/games/Cover.svelte';

  interface Props {
    sections: ShelfSection[];
    /** A line under a game's title. */
    caption: (game: ShelfGame) => string;
    /** A word on its box. */
    mark?: (game: ShelfGame) => string | undefined;
    /** Scrolls with the shelves, above them. */
    top?: Snippet;
    /** Where it is scrolled to. */
    offset?: number;
  }

  interface Row {
    /** On the first row of a section. */
    section: ShelfSection | undefined;
    games: ShelfGame[];
  }

  const NARROWEST_BOX = 148;
  const CAPTION_HEIGHT = 56;

  let { sections, caption, mark, top, offset = $bindable(0) }: Props = $props();
  let list = $state<VListHandle>();
  let width = $state(0);
  const columns = $derived(Math.max(2, Math.floor((width - 48) / NARROWEST_BOX)));
  const rows = $derived(
    sections.flatMap((section) =>
      Array.from({ length: Math.ceil(section.games.length / columns) }, (_, i): Row => ({
        section: i === 0 ? section : undefined,
        games: section.games.slice(i * columns, (i + 1) * columns),
      })),
    ),
  );

  $effect(() => {
    if (list && Math.abs(list.getScrollOffset() - offset) > 1) list.scrollTo(offset);
  });
</script>

<div class="shelves" style:--columns={columns} bind:clientWidth={width}>
  {#if width > 0}
    <VList
      bind:this={list}
      data={top ? [null, ...rows] : rows}
      itemSize={width / columns + CAPTION_HEIGHT}
      bufferSize={120}
      onscroll={(to) => (offset = to)}
    >
      {#snippet children(row)}
        <div class="row">
          {#if row}
            {#if row.section}
              <header>
                <h2>{row.section.title}</h2>
                <span class="soft figures">{row.section.note ?? grouped(row.section.games.length)}</span>
              </header>
            {/if}
            <ul>
              {#each row.games as game (game.id)}
                {const word = $derived(mark?.(game))}
                <li>
                  <button
                    type="button"
                    title={game.title}
                    onclick={() => navigate(gamesRoutes.game(game.id))}
                  >
                    <span class="box"><Cover {game} /></span>
                    <b class="one-line">{game.title}</b>
                    <span class="soft one-line">{caption(game)}</span>
                    {#if word}<span class="mark">{word}</span>{/if}
                  </button>
                </li>
              {/each}
            </ul>
          {:else}
            {@render top?.()}
          {/if}
        </div>
      {/snippet}
    </VList>
  {/if}
</div>

<style>
  .shelves {
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  .row {
    padding: 0 var(--space-3) var(--space-2);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-1);
    padding: var(--space-half) 0 var(--space-1);
  }
  ul {
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 20px;
    padding: 6px 12px 0;
  }
  /* The plank. */
  ul::before {
    content: '';
    position: absolute;
    inset: auto 0 42px;
    height: 8px;
    border-radius: 2px;
    background: linear-gradient(light-dark(#d2b283, #6b5134) 3px, light-dark(#b8935f, #4d3922) 0);
    box-shadow: 0 3px 4px light-dark(rgb(80 50 10 / 20%), rgb(0 0 0 / 40%));
  }
  button {
    position: relative;
    display: grid;
    grid-template: auto 32px 18px / minmax(0, 1fr);
    align-items: end;
    width: 100%;
    border-radius: 4px;
    outline-offset: 3px;
  }
  .box {
    transition: translate var(--quick);
  }
  button:hover .box {
    translate: 0 -4px;
  }
  b {
    font-size: var(--text-s);
    font-weight: 600;
  }
  .soft.one-line {
    font-size: var(--text-xs);
  }
  .mark {
    position: absolute;
    bottom: 58px;
    left: -4px;
    padding: 1px 8px;
    border-radius: 2px 10px 10px 2px;
    background: var(--brass);
    color: var(--on-brass);
    font-size: var(--text-xs);
    font-weight: 600;
  }
</style>
