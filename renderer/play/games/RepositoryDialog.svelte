<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { RepositoryView } from '#shared/calls/play.ts';
  import { matcher } from '#shared/core/fold.ts';
  import { counted } from '#shared/core/words.ts';
  import { playersText } from '#shared/play/wording.ts';
  import { Attempt } from '../../core/attempt.svelte.ts';
  import { call } from '../../core/bridge.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Refusal from '../../ui/Refusal.svelte';
  import SearchField from '../../ui/SearchField.svelte';
  import ShortList from '../../ui/ShortList.svelte';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    onclose: () => void;
  }

  const STATUS = { new: '', installed: 'In the library', outdated: 'A newer version is available' };

  const { onclose }: Props = $props();
  const picked = new SvelteSet<string>();
  let address = $state('');
  let query = $state('');
  let view = $state.raw<RepositoryView>();
  const attempt = new Attempt();
  const shown = $derived(view?.offers.filter(({ title, name }) => matcher(query)(`${title} ${name}`)) ?? []);

  void call('play:last-repository', {}).then((last) => (address ||= last));

  async function look(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    [view, attempt.problems] = [undefined, []];
    picked.clear();
    await attempt.run(async () => {
      view = await call('play:repository', { address });
      for (const { name, status } of view.offers)
        if (status === 'outdated' || view.offers.length === 1) picked.add(name);
    });
  }

  function install(): void {
    if (view) void call('play:download', { repository: view.repository, names: [...picked] });
    onclose();
  }

  function pickAll(): void {
    for (const { name, status } of shown) if (status !== 'installed') picked.add(name);
  }
</script>

<Dialog title="Games from a repository" closeLabel="Cancel" {onclose}>
  <form onsubmit={look}>
    <TextField label="Address" placeholder="https://games.ggp.org/base" bind:value={address} />
    <Button type="submit" disabled={attempt.isRunning || address.trim() === ''}>
      {attempt.isRunning ? 'Asking…' : 'List its games'}
    </Button>
  </form>
  <Refusal {attempt} />
  {#if view}
    <div class="bar">
      <SearchField label="Find among {counted(view.offers.length, 'game')}" bind:value={query} />
      <Button kind="quiet" onclick={pickAll}>Pick all</Button>
      <Button kind="quiet" onclick={() => picked.clear()}>Pick none</Button>
    </div>
    <ShortList items={shown}>
      {#snippet row({ name, title, players, status })}
        <div class="offer">
          <Checkbox
            label={title}
            checked={picked.has(name)}
            onchange={(on) => (on ? picked.add(name) : picked.delete(name))}
          />
          <span class="soft">
            {[STATUS[status], players && playersText(players)].filter(Boolean).join(' · ')}
          </span>
        </div>
      {/snippet}
    </ShortList>
  {:else}
    <p class="soft">Sideboard contacts this address only when you ask.</p>
  {/if}

  {#snippet actions()}
    <Button kind="primary" disabled={picked.size === 0} onclick={install}>
      Install {picked.size > 0 ? counted(picked.size, 'game') : ''}
    </Button>
  {/snippet}
</Dialog>

<style>
  form,
  .bar,
  .offer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: end;
    gap: var(--space-1);
  }
  .offer {
    align-items: center;
    padding: 2px 0;
    border-top: 1px solid var(--line);
  }
</style>
