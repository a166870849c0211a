<!-- The card's picture if the user has one, and otherwise its face as drawn from the facts. -->
<script lang="ts">
  import type { PictureSettings } from '#shared/calls/builder.ts';
  import { type Card, fullName } from '#shared/decks/card.ts';
  import { call } from '../core/bridge.ts';
  import LotrCardFace from './LotrCardFace.svelte';

  interface Props {
    card: Card;
    pictures: PictureSettings | undefined;
    small?: boolean;
  }

  /** A card that is only passed over, in typing or scrolling, is not worth a download. */
  const DWELL_MS = 120;

  const { card, pictures, small = false }: Props = $props();
  const cardId = $derived(card.id);
  const folder = $derived(pictures?.folder ?? null);
  const mayDownload = $derived(pictures?.download ?? false);
  let picture = $state.raw<{ url?: string; failure?: string }>({});

  $effect(() => {
    if (folder === null && !mayDownload) return undefined;
    const wanted = { cardId };
    let isWanted = true;
    const timer = setTimeout(
      async () => {
        const found = await call('decks:picture', wanted);
        if (isWanted) picture = found;
      },
      mayDownload ? DWELL_MS : 0,
    );
    return () => {
      clearTimeout(timer);
      isWanted = false;
      picture = {};
    };
  });
</script>

<div>
  {#if picture.url}
    <img src={picture.url} alt={fullName(card)} draggable="false" onerror={() => (picture = {})} />
  {:else}
    <LotrCardFace {card} {small} />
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
    inset: 16% 8% auto;
    padding: var(--space-half) var(--space-1);
    border-radius: var(--radius);
    background: var(--caution-wash);
    font-size: var(--text-xs);
    text-align: center;
  }
</style>
