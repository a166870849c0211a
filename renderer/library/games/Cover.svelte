<!-- A game's box: the user's picture, or a front made from its name. Its title is always said beside it. -->
<script lang="ts">
  import type { Game } from '#shared/library/game.ts';
  import { coverArt } from './cover-art.ts';
  import { pictureUrl } from './pictures.ts';

  interface Props {
    game: Pick<Game, 'title' | 'cover'>;
    /** Too small for words. */
    small?: boolean;
  }

  const { game, small = false }: Props = $props();
  const art = $derived(coverArt(game.title));
</script>

<span class={['cover', { small }]} aria-hidden="true">
  {#if game.cover}
    {#await pictureUrl(game.cover) then url}<img src={url} alt="" draggable="false" />{/await}
  {:else}
    <span class="made" style:background={art.sky} style:color={art.ink}>
      <svg viewBox={small ? '20 40 60 60' : '0 0 100 100'}>
        {#each art.shapes as { path, fill }, i (i)}<path d={path} {fill} />{/each}
      </svg>
      {#if !small}
        <span class="words" style:font-size="{art.fontSize}cqw">
          <span data-words={art.heading}></span>
          {#if art.subheading}<small data-words={art.subheading}></small>{/if}
        </span>
      {/if}
    </span>
  {/if}
</span>

<style>
  .cover {
    display: flex;
    flex: none;
    align-items: end;
    justify-content: center;
    width: var(--cover, 100%);
    aspect-ratio: 1;
  }
  .cover:not(.small) {
    container-type: size;
  }
  .small {
    contain: size;
  }
  img,
  .made {
    border-radius: 4px;
    box-shadow: 0 1px 3px rgb(30 20 5 / 40%);
  }
  img {
    max-width: 100%;
    max-height: 100%;
  }
  .small img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .made {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: hidden;
  }
  svg {
    display: block;
  }
  :not(.small) > .made::after {
    content: '';
    position: absolute;
    inset: 3.5cqw;
    border: 1px solid color-mix(in srgb, currentcolor 28%, transparent);
    border-radius: 2px;
  }
  .words {
    position: absolute;
    inset: 6cqw 7cqw 47cqw;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    gap: 1.5cqw;
    overflow: hidden;
    font-family: var(--serif);
    font-weight: 650;
    line-height: 1.05;
    text-align: center;
    overflow-wrap: break-word;
  }
  /* As part of the picture, so that a search of the page finds the title once. */
  [data-words]::before {
    content: attr(data-words);
  }
  small {
    max-height: 2.3em;
    overflow: hidden;
    font: 600 6cqw / 1.15 var(--sans);
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
</style>
