<!-- The cards of a catalogue that the user made. -->
<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import Trash from '@lucide/svelte/icons/trash';
  import { untrack } from 'svelte';
  import { VList } from 'virtua/svelte';
  import { labelOf, NO_WORDS, type OwnCard } from '#shared/collection/card-words.ts';
  import type { Catalogue } from '#shared/core/catalogue.ts';
  import { counted } from '#shared/core/words.ts';
  import { Attempt } from '../core/attempt.svelte.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import type { UndoStack } from '../core/undo.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Refusal from '../ui/Refusal.svelte';
  import SavedField from '../ui/SavedField.svelte';
  import TextField from '../ui/TextField.svelte';
  import UndoButtons from '../ui/UndoButtons.svelte';

  interface Props {
    collectionId: string;
    catalogue: Pick<Catalogue, 'id' | 'title'>;
    undo: UndoStack;
    onimport: () => void;
    onclose: () => void;
  }

  const FIELDS = [
    ['name', 'Name'],
    ['set', 'Set'],
    ['number', 'Number'],
    ['code', 'Card id'],
    ['detail', 'Type'],
    ['rarity', 'Rarity'],
  ] as const;

  const { collectionId, catalogue, undo, onimport, onclose }: Props = $props();
  const catalogueId = untrack(() => catalogue.id);
  const attempt = new Attempt();
  const live = new Live(['catalogues'], () => call('collection:own-cards', { catalogueId }));
  /** A card keeps its row while its set or number is being typed. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it only remembers
  const rowOf = new Map<string, number>();
  const cards = $derived.by(() => {
    for (const { id } of live.value ?? []) if (!rowOf.has(id)) rowOf.set(id, rowOf.size);
    return (live.value ?? []).toSorted((a, b) => (rowOf.get(a.id) ?? 0) - (rowOf.get(b.id) ?? 0));
  });
  let next = $state({ ...NO_WORDS, detail: '', rarity: '' });

  function put(card: typeof next & { id?: string }, run?: string): Promise<string> {
    return call('collection:put-own-card', {
      collectionId,
      catalogueId,
      card,
      run,
      isForChecklist: !card.id,
    });
  }

  /** The set stays and the number goes up, since cards are typed in order. */
  function add(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const card = { ...next };
    next = {
      ...NO_WORDS,
      detail: '',
      rarity: '',
      set: card.set,
      number: /^\d+$/.test(card.number) ? String(Number(card.number) + 1) : '',
    };
    event.currentTarget.querySelector('input')?.focus();
    void attempt
      .run(() => put(card))
      .then(() => attempt.problems.length > 0 && next.name === '' && (next = card));
  }

  function remove({ id }: OwnCard): Promise<void> {
    return attempt.run(() => call('collection:remove-own-card', { collectionId, catalogueId, cardId: id }));
  }
</script>

<div style:--dialog-width="900px">
  <Dialog title="The catalogue of {catalogue.title}" {onclose}>
    <form class="card" aria-label="New card" onsubmit={add}>
      {#each FIELDS as [field, label] (field)}
        <TextField {label} bind:value={next[field]} autofocus={field === 'name'} />
      {/each}
      <Button type="submit">Add</Button>
    </form>
    <Refusal {attempt} />

    <div class="cards">
      {#if cards.length > 0}
        <VList
          data={cards}
          getKey={({ id }) => id}
          itemSize={36}
          role="list"
          aria-label="Cards of the catalogue"
        >
          {#snippet children(card)}
            <div class="card" role="listitem" data-row>
              {#each FIELDS as [field, label] (field)}
                <SavedField
                  hideLabel
                  label="{label} of {labelOf(card)}"
                  value={card[field]}
                  onsave={(text, run) => put({ ...card, [field]: text }, run)}
                />
              {/each}
              <IconButton icon={Trash} label="Remove {labelOf(card)}" onclick={() => remove(card)} />
            </div>
          {/snippet}
        </VList>
      {:else}
        <p class="soft">No cards yet. Only a name is needed.</p>
      {/if}
    </div>

    <div class="foot">
      <Button icon={FileUp} onclick={onimport}>Import a list of cards</Button>
      <p class="soft one-line">
        {counted(cards.length, 'card')}. Copies of a removed card are kept as typed.
      </p>
      <UndoButtons {undo} />
    </div>
  </Dialog>
</div>

<style>
  .card {
    display: grid;
    grid-template-columns: 3fr 2fr 1fr 1.2fr 1.6fr 1.2fr 56px;
    align-items: end;
    gap: var(--space-1);
    padding: 2px 3px;
  }
  .cards {
    height: 36vh;
    padding-top: var(--space-1);
    border-top: 1px solid var(--line);
  }
  .foot {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .foot p {
    flex: 1;
  }
</style>
