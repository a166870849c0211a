<!-- The set-ups that are kept under a name. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { VList } from 'virtua/svelte';
  import type { TableView } from '#shared/calls/randomizer.ts';
  import { matcher } from '#shared/core/fold.ts';
  import { counted, listed } from '#shared/core/words.ts';
  import { NAMED_SETUP_KIND } from '#shared/randomizer/kinds.ts';
  import { call } from '../../core/bridge.ts';
  import { removeItem } from '../../core/library-actions.ts';
  import { Live } from '../../core/live.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import SearchField from '../../ui/SearchField.svelte';
  import TextField from '../../ui/TextField.svelte';

  const { view, onclose }: { view: TableView; onclose: () => void } = $props();
  const gameId = $derived(view.game.id);
  const named = new Live(['randomizer-games', 'draws'], () => call('randomizer:named', { gameId }));
  let newName = $state('');
  let query = $state('');
  let showsAll = $state(false);

  const all = $derived(named.value ?? []);
  const lacking = $derived(all.filter(({ lacks }) => lacks.length > 0).length);
  const shown = $derived.by(() => {
    const matches = matcher(query);
    return all.filter(
      ({ name, cards, extras, lacks }) =>
        (showsAll || lacks.length === 0) && matches([name, ...cards, ...extras].join(' ')),
    );
  });

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await call('randomizer:name-setup', { gameId, name: newName });
    newName = query = '';
  }
</script>

<Dialog title="Named set-ups" {onclose} --dialog-width="760px">
  {#if view.setup}
    <form onsubmit={save}>
      <TextField label="Name the set-up on the table" bind:value={newName} />
      <Button type="submit" kind="primary" disabled={!newName.trim()}>Save</Button>
    </form>
  {/if}
  <div class="row">
    <div class="grow"><SearchField label="Find a name or a card" bind:value={query} /></div>
    {#if lacking > 0}
      <Checkbox
        label="Also the {lacking} that need other boxes"
        checked={showsAll}
        onchange={(isOn) => (showsAll = isOn)}
      />
    {/if}
  </div>
  <div class="list">
    {#if shown.length > 0}
      <VList data={shown} getKey={({ id }) => id} role="list" aria-label="Named set-ups">
        {#snippet children({ id, name, cards, extras, lacks })}
          <div class="row entry" role="listitem" data-row>
            <div class="grow">
              <h3>{name}</h3>
              <p>{cards.join(', ')}{extras.length > 0 ? `, with ${extras.join(', ')}` : ''}</p>
              {#if lacks.length > 0}<p class="soft">Needs {listed(lacks)}</p>{/if}
            </div>
            <Button
              aria-label="Put on the table: {name}"
              onclick={() => call('randomizer:open-named', { gameId, setupId: id }).then(onclose)}
            >
              Put on the table
            </Button>
            <IconButton
              icon={Trash}
              label="Remove {name}"
              onclick={() => removeItem(NAMED_SETUP_KIND, id, name)}
            />
          </div>
        {/snippet}
      </VList>
    {:else if named.value}
      <p class="soft none">
        {all.length > 0
          ? `None of your ${counted(all.length, 'set-up')} fits.`
          : 'Nothing yet. Name a set-up to keep it. For Dominion, File > Import also takes KingdomCreator’s files of kingdoms.'}
      </p>
    {/if}
  </div>
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-1);
  }
  .row {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  .grow {
    flex: 1;
  }
  .list {
    height: clamp(120px, 86vh - 290px, 440px);
  }
  .entry {
    padding: var(--space-1) var(--space-half);
    border-top: 1px solid var(--line);
    font-size: var(--text-s);
  }
  h3 {
    font-size: var(--text-l);
  }
  .none {
    padding: var(--space-4);
    text-align: center;
  }
</style>
