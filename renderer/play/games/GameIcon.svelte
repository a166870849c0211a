<!-- A game's own icon, or else its initials. -->
<script lang="ts">
  import type { PackageSummary } from '#shared/calls/play.ts';
  import { toneOfGame } from '../colour.ts';

  interface Props {
    game: PackageSummary;
    size: number;
  }

  const { game, size }: Props = $props();
  const initials = $derived((game.title.match(/(?<![\p{L}\d])[\p{L}\d]/gu) ?? []).slice(0, 2).join(''));
  let broken = $state<string | null>();
</script>

<span data-tone={toneOfGame(game.id)} style:--size="{size}px" aria-hidden="true">
  {#if game.icon && game.icon !== broken}
    <img src={game.icon} alt="" onerror={() => (broken = game.icon)} />
  {:else}
    <b>{initials}</b>
  {/if}
</span>

<style>
  span,
  img,
  b {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: calc(var(--size) / 7);
    object-fit: contain;
  }
  b {
    outline: 1px solid rgb(255 255 255 / 30%);
    outline-offset: calc(var(--size) / -12);
    background: var(--tone);
    color: #fff;
    font: 600 calc(var(--size) * 0.36) / 1 var(--serif);
    text-transform: uppercase;
  }
</style>
