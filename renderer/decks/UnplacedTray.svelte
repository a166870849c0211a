<script lang="ts">
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { type Deck, unplacedKey } from '#shared/decks/deck.ts';
  import ShortList from '../ui/ShortList.svelte';
  import type { OnEdit } from './pane.ts';
  import UnplacedLine from './UnplacedLine.svelte';

  interface Props {
    game: CardGame;
    deck: Deck;
    onedit: OnEdit;
  }

  const { game, deck, onedit }: Props = $props();
</script>

<div class="tray" role="group" aria-label="Unplaced">
  <h2>Unplaced <span class="soft">kept until you deal with them</span></h2>
  <ShortList items={[...deck.unplaced.entries()]}>
    {#snippet row([index, entry])}
      <!-- The next line gets buttons of its own, so that a second click cannot take it for this one. -->
      {#key unplacedKey(entry)}<UnplacedLine {game} {deck} {entry} {index} {onedit} />{/key}
    {/snippet}
  </ShortList>
</div>

<style>
  .tray {
    padding: 12px var(--space-1) var(--space-1) 12px;
    border-radius: var(--radius-l);
    background: var(--caution-wash);
  }
  h2 {
    font-size: 1rem;
  }
  h2 span {
    font-family: var(--sans);
    font-weight: 400;
  }
</style>
