<script lang="ts">
  import { counted } from '#shared/core/words.ts';
  import { call } from '../../core/bridge.ts';
  import { navigate } from '../../core/navigation.svelte.ts';
  import { notify } from '../../core/notices.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import { type TableProps, toggled } from '../table.ts';
  import Section from './Section.svelte';

  const { view, set }: TableProps = $props();
  const { game } = $derived(view);
  const { owned, resting } = $derived(view.options);
  const open = $derived(game.expansions.filter(({ spoiler }) => !spoiler));
  const spoilers = $derived(game.expansions.filter(({ spoiler }) => spoiler));

  let isChoosingTonight = $state(false);
  let isCreating = $state(false);

  function own(id: string, isOn: boolean): void {
    set({ owned: toggled(owned, [id], isOn), resting: toggled(resting, [id], false) });
  }

  function clear(): void {
    const before = { gameId: game.id, changes: { owned, resting } };
    set({ owned: [], resting: [] });
    notify({
      text: `Unticked ${counted(before.changes.owned.length, 'box', 'boxes')}.`,
      undo: () => call('randomizer:set', before),
    });
  }
</script>

{#snippet boxes(expansions: typeof open)}
  {#each expansions as { id, title, cardCount, singly } (id)}
    <Checkbox
      label={title}
      aside={resting.includes(id) ? 'not tonight' : cardCount}
      checked={owned.includes(id)}
      onchange={(isOn) => own(id, isOn)}
    />
    {#if singly && owned.includes(id)}
      {#await import('./SingleCards.svelte') then { default: SingleCards }}
        <SingleCards {view} {set} expansionId={id} />
      {/await}
    {/if}
  {/each}
{/snippet}

<div class="tonight">
  <Button disabled={owned.length === 0} onclick={() => (isChoosingTonight = true)}>
    Tonight: {resting.length > 0 ? `${owned.length - resting.length} of ${owned.length} boxes` : 'every box'}
  </Button>
</div>

<Section title="Boxes you own">
  {#snippet action()}
    <Button
      kind="quiet"
      onclick={owned.length === 0 ? () => set({ owned: open.map(({ id }) => id) }) : clear}
    >
      {owned.length === 0 ? 'All' : 'Clear'}
    </Button>
  {/snippet}
  {@render boxes(open)}
</Section>

{#if spoilers.length > 0}
  <Section title="Spoilers: off until ticked">{@render boxes(spoilers)}</Section>
{/if}

<div class="making">
  <Button onclick={() => navigate({ tool: 'randomizer', path: [game.id, 'edit'] })}>Edit game</Button>
  <Button onclick={() => (isCreating = true)}>Make a game</Button>
</div>

{#if isChoosingTonight}
  {#await import('./TonightDialog.svelte') then { default: TonightDialog }}
    <TonightDialog {view} {set} onclose={() => (isChoosingTonight = false)} />
  {/await}
{/if}
{#if isCreating}
  {#await import('../editor/NewGameDialog.svelte') then { default: NewGameDialog }}
    <NewGameDialog onclose={() => (isCreating = false)} />
  {/await}
{/if}

<style>
  .tonight {
    display: grid;
    margin-bottom: calc(-1 * var(--space-1));
  }
  .making {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  .making > :global(button) {
    flex: auto;
  }
</style>
