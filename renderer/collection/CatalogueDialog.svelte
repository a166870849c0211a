<!-- The cards of a catalogue that the user made. -->
<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import Trash from '@lucide/svelte/icons/trash';
  import { untrack } from 'svelte';
  import { VList } from 'virtua/svelte';
  import { labelOf, NO_WORDS, type OwnCard } from '#shared/collection/card-words.ts';
  import type { Catalogue } from '#shared/core/catalogue.ts';
  import { counted } from '#shared/core/words.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ProblemList from '../ui/ProblemList.svelte';
  import TextField from '../ui/TextField.svelte';
  import { Attempt } from '../core/attempt.svelte.ts';

  interface Props {
    catalogue: Catalogue;
    onimport: () => void;
    onclose: () => void;
  }

  const FIELDS = [
    ['name', 'Name'],
    ['set', 'Set'],
    ['number', 'Number'],
    ['code', 'Card id'],
    ['detail', 'Type'],
  ] as const;

  const { catalogue, onimport, onclose }: Props = $props();
  const catalogueId = untrack(() => catalogue.id);
  const attempt = new Attempt();
  const live = new Live(['catalogues'], () => call('collection:own-cards', { catalogueId }));
  const cards = $derived(live.value ?? []);
  let next = $state({ ...NO_WORDS, detail: '' });
  let removed = $state.raw<OwnCard>();

  function put(card: typeof next & { id?: string }): Promise<void> {
    return attempt.run(() => call('collection:put-own-card', { catalogueId, card }));
  }

  /** The set stays and the number goes up, since cards are typed in order. */
  function add(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const card = { ...next };
    next = {
      ...NO_WORDS,
      detail: '',
      set: card.set,
      number: /^\d+$/.test(card.number) ? String(Number(card.number) + 1) : '',
    };
    event.currentTarget.querySelector('input')?.focus();
    void put(card).then(() => attempt.problems.length > 0 && next.name === '' && (next = card));
  }

  async function remove(card: OwnCard): Promise<void> {
    await attempt.run(() => call('collection:remove-own-card', { catalogueId, cardId: card.id }));
    removed = card;
  }

  async function restore(card: OwnCard): Promise<void> {
    removed = undefined;
    await put(card);
  }
</script>

<div style:--dialog-width="820px">
  <Dialog title="The catalogue of {catalogue.title}" {onclose}>
    <form class="card" aria-label="New card" onsubmit={add}>
      {#each FIELDS as [field, label] (field)}
        <TextField {label} bind:value={next[field]} autofocus={field === 'name'} />
      {/each}
      <Button type="submit">Add</Button>
    </form>
    {#if attempt.problems.length > 0}<ProblemList problems={attempt.problems} />{/if}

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
            <div class="card" role="listitem">
              {#each FIELDS as [field, label] (field)}
                {const saved = $derived(card[field])}
                <TextField
                  hideLabel
                  label="{label} of {labelOf(card)}"
                  value={saved}
                  onchange={({ currentTarget }) => put({ ...card, [field]: currentTarget.value })}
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
      <p class="soft one-line" role="status">
        {removed
          ? `Removed ${labelOf(removed)}. Any copies are kept as typed.`
          : counted(cards.length, 'card')}
      </p>
      {#if removed}<Button kind="quiet" onclick={() => removed && restore(removed)}>Undo</Button>{/if}
    </div>
  </Dialog>
</div>

<style>
  .card {
    display: grid;
    grid-template-columns: 3fr 2fr 1fr 1.2fr 1.6fr 56px;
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
</style>
