<!-- Adds all the cards of a starter deck, or of a game's box. -->
<script lang="ts">
  import { scopeOf } from '#shared/calls/collection.ts';
  import { setName } from '#shared/collection/card-words.ts';
  import type { LotDetails } from '#shared/collection/holding.ts';
  import type { Catalogue, CatalogueBox } from '#shared/core/catalogue.ts';
  import { matcher } from '#shared/core/fold.ts';
  import { sum } from '#shared/core/numbers.ts';
  import { counted } from '#shared/core/words.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import { notifyUndoable } from '../core/undo.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import SearchField from '../ui/SearchField.svelte';

  interface Props {
    collectionId: string;
    catalogue: Catalogue;
    details: LotDetails;
    onclose: () => void;
  }

  const { collectionId, catalogue, details, onclose }: Props = $props();
  const boxes = new Live([], () => call('collection:boxes', { collectionId }));
  let query = $state('');
  const shown = $derived.by(() => {
    const matches = matcher(query);
    const rank = ({ set }: CatalogueBox): number => catalogue.sets.findIndex(({ id }) => id === set);
    return (boxes.value ?? [])
      .filter((box) => matches(`${box.name} ${setName(catalogue, box.set)}`))
      .sort((a, b) => rank(a) - rank(b));
  });

  function sizeOf({ cards }: CatalogueBox): string {
    return counted(sum(cards.map(({ count }) => count)), 'card');
  }

  async function add(box: CatalogueBox): Promise<void> {
    const adding = call('collection:add-box', { collectionId, boxId: box.id, details });
    onclose();
    await adding;
    await notifyUndoable(`Added the ${sizeOf(box)} of ${box.name}.`, scopeOf(collectionId));
  }
</script>

<Dialog title="Add every card of…" closeLabel="Cancel" {onclose}>
  <SearchField bind:value={query} label="Search by name or set" autofocus />
  <ul>
    {#each shown as box (box.id)}
      {const set = $derived(setName(catalogue, box.set))}
      <li>
        <span class="name">{box.name}</span>
        <span class="soft">{set === box.name ? '' : `${set} · `}{sizeOf(box)}</span>
        <Button aria-label="Add {box.name} ({set})" onclick={() => add(box)}>Add</Button>
      </li>
    {:else}
      {#if boxes.value}<li class="soft">Nothing has all of these words.</li>{/if}
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    height: 50vh;
    padding-right: var(--space-1);
    overflow-y: auto;
  }
  li {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: var(--space-half) 0;
    border-bottom: 1px solid var(--line);
  }
  .name {
    flex: 1;
    font-weight: 550;
  }
</style>
