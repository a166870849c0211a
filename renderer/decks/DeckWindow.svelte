<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import type { DeckView } from '#shared/calls/decks.ts';
  import { applyEdit } from '#shared/decks/edit.ts';
  import { loadCardGame } from '../cards/games.ts';
  import { call } from '../core/bridge.ts';
  import { offerCommand } from '../core/commands.svelte.ts';
  import { Live } from '../core/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import DeckHeader from './DeckHeader.svelte';
  import type { OnEdit } from './pane.ts';
  import Workbench from './Workbench.svelte';

  interface Props {
    deckId: string;
  }

  const { deckId }: Props = $props();
  const live = new Live(['decks'], () => call('decks:get', { deckId }));
  const view = $derived(live.value);
  const cardGameId = $derived(view?.cardGameId);
  const liveGame = new Live(['card-games'], async () =>
    cardGameId === undefined ? undefined : loadCardGame(cardGameId),
  );
  const game = $derived(liveGame.value);

  offerCommand('new-deck', () => call('decks:create', { cardGameId }));

  async function change(expected: Partial<DeckView>, saving: Promise<unknown>): Promise<void> {
    if (view) await live.change({ ...view, ...expected }, saving);
  }

  const onedit: OnEdit = async (edit, run) => {
    if (view && game)
      await change({ deck: applyEdit(view.deck, edit, game) }, call('decks:edit', { deckId, edit, run }));
  };
</script>

{#if view && game}
  <div class="builder">
    <DeckHeader {view} {game} />
    <Workbench
      {view}
      {game}
      {onedit}
      onformat={(code) => change({ formatCode: code }, call('decks:set-format', { deckId, code }))}
      onfellowship={(ids) => change({ fellowship: ids }, call('decks:set-fellowship', { deckId, ids }))}
    />
  </div>
{:else if view === null}
  <div class="builder">
    <EmptyState icon={Layers} title="This deck is in the Bin" text="Its file, if it has one, is untouched.">
      <Button kind="primary" onclick={() => call('library:restore', { kind: 'decks', id: deckId })}>
        Restore
      </Button>
    </EmptyState>
  </div>
{/if}

<style>
  .builder {
    display: flex;
    flex-direction: column;
    min-width: 880px;
    height: 100%;
    min-height: 480px;
  }
</style>
