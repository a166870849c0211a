<script lang="ts">
  import { sum } from '#shared/core/numbers.ts';
  import { counted } from '#shared/core/words.ts';
  import { fullName } from '#shared/decks/card.ts';
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import type { Deck } from '#shared/decks/deck.ts';
  import { missingCards, spareCopies } from '#shared/decks/missing.ts';
  import { call } from '../core/bridge.ts';
  import { copyText } from '../core/clipboard.ts';
  import { Live } from '../core/live.svelte.ts';
  import { notify, notifyWritten } from '../core/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Select from '../ui/Select.svelte';
  import CardLine from '../cards/CardLine.svelte';

  interface Props {
    deckId: string;
    deck: Deck;
    cards: CardIndex;
    onclose: () => void;
  }

  const { deckId, deck, cards, onclose }: Props = $props();
  const all = new Live(['collections'], () => call('collection:list', {}));
  const collections = $derived(all.value?.filter(({ catalogueId }) => catalogueId === 'lotr') ?? []);
  let collectionId = $state<string>();
  let withoutBuilt = $state(false);

  const owned = new Live(['collections'], () => call('collection:counts', { collectionId }));
  const held = new Live(['decks'], () => call('shelf:held', { deckId }));
  const shelved = new Live(['decks'], () => call('shelf:deck', { deckId }));

  const missing = $derived(
    missingCards(deck, spareCopies(owned.value ?? {}, (withoutBuilt && held.value) || {}, cards), cards),
  );
  const lines = $derived(
    missing.map(({ card, need, have }) => ({ id: card.id, name: fullName(card), need, have })),
  );
  const total = $derived(sum(missing.map(({ need, have }) => need - have)));

  function setBuilt(built: boolean): void {
    if (shelved.value)
      void shelved.change({ ...shelved.value, built }, call('shelf:set-built', { deckIds: [deckId], built }));
  }

  async function want(): Promise<void> {
    await call('collection:want', {
      cards: missing.map(({ card, need, have }) => ({ cardId: card.originalId, count: need - have })),
    });
    notify({ text: 'The missing cards are on your want list.' });
  }

  function copy(): Promise<void> {
    return copyText(
      lines.map(({ id, name, need, have }) => `${need - have}x ${name} (${id})\n`).join(''),
      'the missing cards',
    );
  }
</script>

{#if owned.value}
  <Dialog title={total === 0 ? 'Nothing is missing' : `${counted(total, 'card')} missing`} {onclose}>
    {#if collections.length > 1}
      <Select
        label="Collection"
        value={collectionId ?? 'default'}
        options={collections.map(({ id, name }) => ({ value: id, label: name }))}
        onchange={(id) => (collectionId = id)}
      />
    {/if}
    <div class="options">
      <Checkbox
        label="This deck is built from real cards"
        checked={shelved.value?.built ?? false}
        onchange={setBuilt}
      />
      <Checkbox
        label="Leave out copies that other built decks are using"
        checked={withoutBuilt}
        onchange={(on) => (withoutBuilt = on)}
      />
    </div>
    {#if missing.length > 0}
      <ul aria-label="Missing cards">
        {#each missing as { card, need, have } (card.id)}
          <li>
            <b class="figures">{need - have}×</b>
            <CardLine game={cards} {card} />
            <span class="soft figures">{card.id} · have {have} of {need}</span>
          </li>
        {/each}
      </ul>
    {/if}
    <p class="soft">Any printing of a card counts.</p>

    {#snippet actions()}
      <Button disabled={total === 0} onclick={want}>Add to want list</Button>
      <Button
        disabled={total === 0}
        onclick={async () =>
          notifyWritten('Exported', await call('shelf:export-missing', { deckId, missing: lines }))}
      >
        Export CSV
      </Button>
      <Button kind="primary" disabled={total === 0} onclick={copy}>Copy list</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .options {
    margin: 0 calc(-1 * var(--space-1));
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    height: 28px;
    border-top: 1px solid var(--line);
  }
</style>
