<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import type { DeckView } from '#shared/calls/decks.ts';
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import { applyEdit, type DeckEdit } from '#shared/decks/edit.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import DeckHeader from './DeckHeader.svelte';
  import Workbench from './Workbench.svelte';

  interface Props {
    deckId: string;
    cards: CardIndex;
  }

  const { deckId, cards }: Props = $props();
  const live = new Live(['decks'], () => call('decks:get', { deckId }));
  const view = $derived(live.value);

  function change(expected: Partial<DeckView>, saving: Promise<unknown>): void {
    if (view) void live.change({ ...view, ...expected }, saving);
  }

  function onedit(edit: DeckEdit): void {
    if (view)
      change(
        { deck: applyEdit(view.deck, edit, cards), canUndo: true },
        call('decks:edit', { deckId, edit }),
      );
  }
</script>

{#if view}
  <div class="builder">
    <DeckHeader {view} {cards} />
    <Workbench
      {view}
      {cards}
      {onedit}
      onformat={(code) => change({ formatCode: code }, call('decks:set-format', { deckId, code }))}
      onfellowship={(ids) => change({ fellowship: ids }, call('decks:set-fellowship', { deckId, ids }))}
    />
  </div>
{:else if view === null}
  <div class="builder">
    <EmptyState icon={Layers} title="This deck was removed" text="Its file, if it has one, is untouched.">
      <Button kind="primary" onclick={() => call('library:restore', { kind: 'decks', id: deckId })}>
        Bring it back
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
