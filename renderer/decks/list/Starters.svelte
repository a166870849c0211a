<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import Search from '@lucide/svelte/icons/search';
  import { matcher } from '#shared/core/fold.ts';
  import { sum } from '#shared/core/numbers.ts';
  import { counted } from '#shared/core/words.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { isLotr } from '#shared/cards/lotr/game.ts';
  import { listDeck } from '#shared/decks/deck.ts';
  import { layoutOf } from '#shared/decks/layout.ts';
  import { cardsInOrder } from '#shared/decks/order.ts';
  import type { Starter } from '#shared/decks/starters.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import ItemRow from '../../ui/ItemRow.svelte';
  import DeckPreview from '../DeckPreview.svelte';

  interface Props {
    game: CardGame;
    query: string;
  }

  const { game, query }: Props = $props();
  const starters = new Live(['card-games'], () => call('deck-list:starters', { cardGameId: game.id }));
  let opened = $state.raw<Starter>();

  const found = $derived.by(() => {
    const matches = matcher(query);
    const rank = ({ set }: Starter): number => game.sets.findIndex(({ id }) => id === set);
    return (starters.value ?? [])
      .toSorted((a, b) => rank(a) - rank(b))
      .filter(
        ({ name, set, deck }) =>
          matches(`${name} ${game.setName(set)}`) || listDeck(deck, game).some((line) => matches(line.name)),
      );
  });

  function describe({ edition, deck }: Starter): string {
    const size = counted(sum(deck.entries.map(({ quantity }) => quantity)), 'card');
    if (!isLotr(game)) return size;
    return `${edition === 'box' ? 'As in the box' : 'As on Gemp'} · ${size}`;
  }

  /** The colour of its commonest card, on the Shadow side where there is one, since that sets starters apart. */
  function toneOfStarter({ deck }: Starter): string | undefined {
    const [main] = cardsInOrder(deck, layoutOf(game).drawZones.at(-1) ?? '', game).sort(
      (a, b) => b.quantity - a.quantity,
    );
    return main && game.tone(main.card);
  }

  function copy({ id }: Starter): void {
    void call('deck-list:copy-starter', { cardGameId: game.id, starterId: id });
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
    {#each Map.groupBy(found, ({ set }) => set) as [set, inSet] (set)}
      {#if set}<h2>{game.setName(set)}</h2>{/if}
      {#each inSet as starter (starter.id)}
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
    title={[starter.name, game.setName(starter.set)].filter(Boolean).join(' · ')}
    closeLabel="Cancel"
    --dialog-width="720px"
    onclose={() => (opened = undefined)}
  >
    <DeckPreview deck={starter.deck} {game} />
    {#snippet actions()}
      <Button kind="primary" onclick={() => copy(starter)}>Add to my decks</Button>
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
