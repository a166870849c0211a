<script lang="ts">
  import { fullName } from '#shared/cards/card.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { sum } from '#shared/core/numbers.ts';
  import { counted } from '#shared/core/words.ts';
  import type { Deck } from '#shared/decks/deck.ts';
  import { printingName } from '#shared/decks/files/text-write.ts';
  import CardLine from '../cards/CardLine.svelte';
  import { previewOnHover } from '../cards/hover-preview.ts';
  import { call } from '../core/bridge.ts';
  import { copyText } from '../core/clipboard.ts';
  import { Live } from '../core/live.svelte.ts';
  import { notify, notifyWritten } from '../core/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Select from '../ui/Select.svelte';
  import { Shortfall } from './shortfall.svelte.ts';

  interface Props {
    deckId: string;
    deck: Deck;
    game: CardGame;
    onclose: () => void;
  }

  const { deckId, deck, game, onclose }: Props = $props();
  const shortfall = new Shortfall(() => ({ deckId, deck, game }));
  const { owned } = shortfall;
  const summary = new Live(['decks'], () => call('deck-list:deck', { deckId }));

  const collections = $derived(owned.collections ?? []);
  const missing = $derived(shortfall.missing ?? []);
  const lines = $derived(
    missing.map(({ card, need, have }) => ({ id: card.id, name: fullName(card), need, have })),
  );
  const total = $derived(sum(missing.map(({ need, have }) => need - have)));

  function setBuilt(built: boolean): void {
    if (summary.value)
      void summary.change(
        { ...summary.value, built },
        call('deck-list:set-built', { deckIds: [deckId], built }),
      );
  }

  async function want(): Promise<void> {
    await owned.want(
      missing.map(({ card, need, have }) => ({ cardId: card.originalId, count: need - have })),
    );
    const name = collections.find(({ id }) => id === owned.collectionId)?.name;
    notify({
      text: `The missing cards are on ${collections.length > 1 ? `the want list of ${name}` : 'your want list'}.`,
    });
  }

  function copy(): Promise<void> {
    const list = missing.map(({ card, need, have }) => `${need - have}x ${printingName(card, game)}\n`);
    return copyText(list.join(''), 'the missing cards');
  }
</script>

{#if owned.counts}
  <Dialog title={total === 0 ? 'Nothing is missing' : `${counted(total, 'card')} missing`} {onclose}>
    {#if collections.length > 1}
      <Select
        label="Collection"
        value={owned.collectionId ?? ''}
        options={collections.map(({ id, name }) => ({ value: id, label: name }))}
        onchange={(id) => owned.choose(id)}
      />
    {/if}
    <div class="options">
      <Checkbox
        label="This deck is built from real cards"
        checked={summary.value?.built ?? false}
        onchange={setBuilt}
      />
      <Checkbox
        label="Leave out copies that other built decks are using"
        checked={owned.preferences.value?.withoutBuilt ?? false}
        onchange={(withoutBuilt) => owned.preferences.set({ withoutBuilt })}
      />
    </div>
    {#if missing.length > 0}
      <ul aria-label="Missing cards">
        {#each missing as { card, need, have } (card.id)}
          <li {@attach previewOnHover(game, card)}>
            <b class="figures">{need - have}×</b>
            <CardLine {game} {card} />
            <span class="soft figures">{game.label(card)} · have {have} of {need}</span>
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
          notifyWritten('Exported', await call('deck-list:export-missing', { deckId, missing: lines }))}
      >
        Export as CSV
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
