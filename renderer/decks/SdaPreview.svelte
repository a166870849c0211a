<script lang="ts">
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import { DCK_ZONES } from '#shared/decks/dck/sides.ts';
  import { type Deck, listDeck, ZONE_NAMES } from '#shared/decks/deck.ts';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    deck: Deck;
    cards: CardIndex;
    onclose: () => void;
  }

  const { deck, cards, onclose }: Props = $props();
  const lines = $derived(listDeck(deck, cards));
</script>

<Dialog title="As SdA would load it" {onclose}>
  <p class="soft">
    SdA drops entries under the wrong side, blanks a wrong Ring-bearer or Ring, and takes any card as a site.
  </p>
  {#each DCK_ZONES as zone (zone)}
    <section>
      <h3 class="eyebrow">{ZONE_NAMES[zone]}</h3>
      <ul>
        {#each lines.filter((line) => line.zone === zone) as { id, quantity, name } (id)}
          <li><b class="figures">{quantity}</b> {name} <span class="soft">{id}</span></li>
        {:else}
          <li class="soft">Nothing</li>
        {/each}
      </ul>
    </section>
  {/each}
</Dialog>
