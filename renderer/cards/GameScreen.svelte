<!-- One imported card game: what each of its columns is taken for, beside a card that shows the effect. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Trash from '@lucide/svelte/icons/trash';
  import type { Snippet } from 'svelte';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { isLotr } from '#shared/cards/lotr/game.ts';
  import { counted } from '#shared/core/words.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import { navigate } from '../core/navigation.svelte.ts';
  import { notify } from '../core/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import NameDialog from '../ui/NameDialog.svelte';
  import Page from '../ui/Page.svelte';
  import CardView from './CardView.svelte';
  import FieldTable from './FieldTable.svelte';
  import { loadCardGame } from './games.ts';
  import SourcesOffer from './SourcesOffer.svelte';

  interface Props {
    gameId: string;
    /** What can be done with the game, as buttons. */
    children?: Snippet;
  }

  /** A prime, so that the samples come from all over the game. */
  const STRIDE = 7919;

  const { gameId, children }: Props = $props();
  const live = new Live(['card-games'], () => loadCardGame(gameId));
  const game = $derived(live.value);
  let turn = $state(0);
  const card = $derived(game?.cards[(turn * STRIDE) % game.cards.length]);
  let isRenaming = $state(false);

  function summaryOf({ definition, printings }: CardGame): string {
    const { sets, zones, formats, packs, starters } = definition;
    const parts = {
      printing: printings,
      set: sets,
      zone: zones,
      format: formats,
      pack: packs,
      'starter deck': starters,
    };
    return Object.entries(parts)
      .flatMap(([noun, { length }]) => (length > 0 ? counted(length, noun) : []))
      .map((part) => part.replaceAll(' ', '\u00a0'))
      .join('\u00a0· ');
  }

  function showDecks(): void {
    navigate({ tool: 'decks', path: ['game', gameId] });
  }

  async function rename(before: string, title: string): Promise<void> {
    await call('cards:rename', { gameId, title });
    notify({ text: `Renamed ${before}.`, undo: () => call('cards:rename', { gameId, title: before }) });
  }

  async function remove(title: string): Promise<void> {
    const item = { kind: 'card-games', id: gameId };
    await call('library:remove', item);
    navigate({ tool: 'decks', path: [] });
    notify({ text: `Moved ${title} to the Bin.`, undo: () => call('library:restore', item) });
  }
</script>

{#if game}
  {const { title } = $derived(game.definition)}
  <Page {title} subtitle={summaryOf(game)}>
    {#snippet lead()}<IconButton icon={ArrowLeft} label="Back to the decks" onclick={showDecks} />{/snippet}
    {#snippet actions()}
      {#if !isLotr(game)}
        <IconButton icon={Pencil} label="Rename the game" onclick={() => (isRenaming = true)} />
        <IconButton icon={Trash} label="Remove the game" onclick={() => remove(title)} />
      {/if}
      {#if children}{@render children()}{:else}<Button kind="primary" onclick={showDecks}>
          Build a deck
        </Button>{/if}
    {/snippet}
    {#snippet side()}
      <Button icon={Shuffle} onclick={() => turn++} data-repeats>Another card</Button>
      {#if card}<CardView {game} {card} />{/if}
    {/snippet}

    <div class="offer"><SourcesOffer {game} /></div>
    {#if isLotr(game)}
      <p class="soft">This game comes with Sideboard, so its fields need no setting up.</p>
    {:else}
      <FieldTable {gameId} />
    {/if}
  </Page>

  {#if isRenaming}
    <NameDialog
      title="Rename the game"
      label="Name"
      verb="Rename"
      suggested={title}
      onsubmit={(name) => rename(title, name)}
      onclose={() => (isRenaming = false)}
    />
  {/if}
{/if}

<style>
  .offer {
    flex: none;
    overflow: hidden;
    border-radius: var(--radius-l);
  }
  .offer:not(:has(*)) {
    display: none;
  }
</style>
