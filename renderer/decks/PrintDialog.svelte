<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { counted } from '#shared/core/words.ts';
  import { copiesIn, type Deck, playedEntries } from '#shared/decks/deck.ts';
  import { Attempt } from '../core/attempt.svelte.ts';
  import { call } from '../core/bridge.ts';
  import { notifyWritten } from '../core/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Refusal from '../ui/Refusal.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Shortfall } from './shortfall.svelte.ts';

  interface Props {
    deckId: string;
    deck: Deck;
    game: CardGame;
    onclose: () => void;
  }

  const WHAT = [
    { value: 'all', label: 'Every card' },
    { value: 'missing', label: 'Missing cards' },
    { value: 'list', label: 'A deck list' },
  ] as const;
  const FACES = [
    { value: 'pictures', label: 'Pictures' },
    { value: 'text', label: 'Text, to save ink' },
  ] as const;
  const PAPERS = [
    { value: 'a4', label: 'A4' },
    { value: 'letter', label: 'Letter' },
  ] as const;
  const USUAL_PAPER = /-(US|CA|MX)$/.test(navigator.language) ? 'letter' : 'a4';
  const ON_A_PAGE = 9;

  const { deckId, deck, game, onclose }: Props = $props();
  const shortfall = new Shortfall(() => ({ deckId, deck, game }));
  const { preferences } = shortfall.owned;
  const attempt = new Attempt();
  let what = $state<(typeof WHAT)[number]['value']>('all');
  let faces = $state<(typeof FACES)[number]['value']>('pictures');

  const paper = $derived(preferences.value?.paper ?? USUAL_PAPER);
  const cards = $derived(
    what === 'missing'
      ? (shortfall.missing ?? []).map(({ card, need, have }) => ({ id: card.id, quantity: need - have }))
      : playedEntries(deck).map(({ id, quantity }) => ({ id, quantity })),
  );
  const order = $derived({ deckId, cards, paper, usesPictures: faces === 'pictures' });
  const count = $derived(copiesIn(cards));

  async function save(): Promise<void> {
    const written = await (what === 'list'
      ? call('deck-list:export', { deckIds: [deckId], target: 'pdf' })
      : call('builder:save-proxies', order));
    if (written) onclose();
    notifyWritten('Saved', written);
  }

  function print(): Promise<void> {
    return what === 'list' ? call('builder:print-list', { deckId }) : call('builder:print-proxies', order);
  }
</script>

<Dialog title="Print" closeLabel="Cancel" {onclose}>
  <Segmented label="What to print" value={what} options={WHAT} onchange={(chosen) => (what = chosen)} />
  {#if what !== 'list'}
    <div class="options">
      <Segmented label="Faces" value={faces} options={FACES} onchange={(chosen) => (faces = chosen)} />
      <Segmented
        label="Paper"
        value={paper}
        options={PAPERS}
        onchange={(chosen) => preferences.set({ paper: chosen })}
      />
    </div>
    <p role="status">
      <b>{counted(count, 'proxy', 'proxies')}</b> on {counted(Math.ceil(count / ON_A_PAGE), 'page')}
    </p>
    <p class="soft">
      Proxies are stand-ins to sleeve in front of other cards: 63 × 88 mm, with cut marks. Print at 100%, not
      “Fit to page”. A card without a picture is printed as text, and a second face as one more proxy.
    </p>
  {/if}
  <Refusal {attempt} />

  {#snippet actions()}
    <Button disabled={count === 0 || attempt.isRunning} onclick={() => attempt.run(save)}>
      Save as PDF…
    </Button>
    <Button
      kind="primary"
      icon={Printer}
      disabled={count === 0 || attempt.isRunning}
      onclick={() => attempt.run(print)}
    >
      Print…
    </Button>
  {/snippet}
</Dialog>

<style>
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
</style>
