<!-- The card's picture if the user has one, and otherwise its face as drawn from the facts. -->
<script lang="ts">
  import type { Picture } from '#shared/calls/cards.ts';
  import { type Card, fullName } from '#shared/cards/card.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { call } from '../core/bridge.ts';
  import DrawnFace from './DrawnFace.svelte';
  import { pictureSettingsOf } from './picture-settings.ts';

  interface Props {
    game: CardGame;
    card: Card;
    side?: 'front' | 'back';
    small?: boolean;
    /** False where the text stands beside the face anyway. */
    showsText?: boolean;
    /** Is set to whether the card has a picture of its back. */
    hasBack?: boolean;
  }

  /** A card that is only passed over, in typing or scrolling, is not worth reading a file or a download. */
  const DWELL_MS = { file: 30, download: 120 };

  let {
    game,
    card,
    side = 'front',
    small = false,
    showsText = true,
    hasBack = $bindable(false),
  }: Props = $props();
  const cardId = $derived(card.id);
  const settings = $derived(pictureSettingsOf(game.id));
  let picture = $state.raw<Picture>({});

  $effect(() => {
    if (!settings?.mayHavePictures) return undefined;
    const wanted = { gameId: game.id, cardId, side };
    let isWanted = true;
    const timer = setTimeout(
      async () => {
        const found = await call('cards:picture', wanted);
        if (isWanted) [picture, hasBack] = [found, found.hasBack ?? false];
      },
      settings.download ? DWELL_MS.download : DWELL_MS.file,
    );
    return () => {
      clearTimeout(timer);
      isWanted = false;
      [picture, hasBack] = [{}, false];
    };
  });
</script>

<div>
  {#if picture.url}
    <img src={picture.url} alt={fullName(card)} draggable="false" onerror={() => (picture = {})} />
  {:else}
    <DrawnFace {game} {card} {side} {small} {showsText} />
    {#if picture.failure && !small}<p>No picture. {picture.failure}</p>{/if}
  {/if}
</div>

<style>
  div {
    position: relative;
    height: 100%;
  }
  img {
    position: absolute;
    inset: 0;
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }
  p {
    position: absolute;
    inset: auto 6% 4%;
    padding: var(--space-half) var(--space-1);
    border-radius: var(--radius);
    background: var(--caution-wash);
    font-size: var(--text-xs);
    text-align: center;
  }
</style>
