<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import Search from '@lucide/svelte/icons/search';
  import { matcher } from '#shared/core/fold.ts';
  import { sum } from '#shared/core/numbers.ts';
  import { counted } from '#shared/core/words.ts';
  import { toneOf } from '#shared/decks/card.ts';
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import { listDeck } from '#shared/decks/deck.ts';
  import { cardsInOrder } from '#shared/decks/order.ts';
  import type { Starter } from '#shared/decks/starters.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import ItemRow from '../../ui/ItemRow.svelte';
  import DeckList from '../DeckList.svelte';

  interface Props {
    cards: CardIndex;
    query: string;
  }

  const { cards, query }: Props = $props();
  const starters = new Live([], () => call('shelf:starters', {}));
  let opened = $state.raw<Starter>();

  const found = $derived.by(() => {
    const matches = matcher(query);
    return (starters.value ?? []).filter(
      ({ name, set, deck }) =>
        matches(`${name} ${cards.setName(set)}`) || listDeck(deck, cards).some((line) => matches(line.name)),
    );
  });

  function describe({ edition, deck }: Starter): string {
    const size = counted(sum(deck.entries.map(({ quantity }) => quantity)), 'card');
    return `${edition === 'box' ? 'As in the box' : 'As on Gemp'} · ${size}`;
  }

  /** The colour of its main Shadow culture, which is what sets starters apart. */
  function toneOfStarter({ deck }: Starter): string | undefined {
    const [main] = cardsInOrder(deck, 'shadow', cards).sort((a, b) => b.quantity - a.quantity);
    return main && toneOf(main.card);
  }

  function copy({ id }: Starter): void {
    void call('shelf:copy-starter', { starterId: id });
    opened = undefined;
  }
</script>

{#if starters.value && found.length === 0}
  <EmptyState
    icon={Search}
    title="Nothing matches"
    text="No starter has these words in its name, its set or one of its cards."
  />
{:else}
  <div class="sets">
    {#each cards.sets.filter(({ id }) => found.some(({ set }) => set === id)) as { id, name } (id)}
      <h2>{name}</h2>
      {#each found.filter(({ set }) => set === id) as starter (starter.id)}
        <ItemRow
          icon={Layers}
          tone={toneOfStarter(starter)}
          title={starter.name}
          detail={describe(starter)}
          onopen={() => (opened = starter)}
        />
      {/each}
    {/each}
  </div>
{/if}

{#if opened}
  {const starter = $derived(opened)}
  <Dialog
    title="{starter.name} · {cards.setName(starter.set)}"
    closeLabel="Close"
    --dialog-width="720px"
    onclose={() => (opened = undefined)}
  >
    <DeckList deck={starter.deck} {cards} />
    {#snippet actions()}
      <Button kind="primary" onclick={() => copy(starter)}>Copy to my decks</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .sets {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(248px, 1fr));
    align-content: start;
    column-gap: var(--space-1);
    overflow-y: auto;
  }
  h2 {
    grid-column: 1 / -1;
    margin: var(--space-1) 0;
    font-size: 1rem;
  }
</style>
