<!-- Moves a collection onto another catalogue, after saying how many of its cards that one has. -->
<script lang="ts">
  import { type Collection, DEFAULT_COLLECTION, scopeOf } from '#shared/calls/collection.ts';
  import { describeMove } from '#shared/collection/import-words.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import { notifyUndoable } from '../core/undo.svelte.ts';
  import FormDialog from '../ui/FormDialog.svelte';
  import Select from '../ui/Select.svelte';

  interface Props {
    collection: Collection;
    onclose: () => void;
  }

  const { collection, onclose }: Props = $props();
  const collectionId = $derived(collection.id);
  const catalogues = new Live([], () => call('collection:catalogues', {}));
  const options = $derived(
    (catalogues.value ?? [])
      .filter(({ id }) => collectionId !== DEFAULT_COLLECTION || id === collection.catalogueId)
      .map(({ id, title }) => ({
        value: id,
        label: id === collection.catalogueId ? `${title} (as now)` : title,
      })),
  );
  let catalogueId = $state('');
  const trial = new Live([], async () => {
    const tried = catalogueId;
    return tried
      ? { tried, totals: await call('collection:move', { collectionId, catalogueId: tried, isTrial: true }) }
      : undefined;
  });
  const totals = $derived(trial.value?.tried === catalogueId ? trial.value.totals : undefined);

  async function move(): Promise<void> {
    await notifyUndoable(
      describeMove(await call('collection:move', { collectionId, catalogueId })),
      scopeOf(collectionId),
    );
  }
</script>

<FormDialog
  title="Match {collection.name} with a game"
  verb="Match"
  isReady={totals !== undefined}
  onsubmit={move}
  {onclose}
>
  <p>
    The cards get the game’s text, pictures and search. They are found by their id, or by set and number, and
    the rest are kept as typed. To add a game, import its list of cards under Decks.
  </p>
  <Select
    label="Game"
    value={catalogueId}
    options={[{ value: '', label: 'Choose…' }, ...options]}
    onchange={(id) => (catalogueId = id)}
  />
  <p class="soft" role="status">{totals ? describeMove(totals) : catalogueId && 'Looking for the cards…'}</p>
</FormDialog>

<style>
  [role='status'] {
    min-height: 3lh;
  }
</style>
