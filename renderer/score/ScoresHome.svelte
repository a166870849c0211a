<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { ModuleSummary } from '#shared/calls/score.ts';
  import { matcher } from '#shared/core/fold.ts';
  import { FREE_CATEGORIES, nameOfGeneral, ROUND_BY_ROUND } from '#shared/score/general.ts';
  import { MOST_PLAYERS } from '#shared/score/sheet.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Page from '../ui/Page.svelte';
  import SearchField from '../ui/SearchField.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { go } from './go.ts';
  import ModuleTile from './ModuleTile.svelte';
  import NewModuleDialog from './NewModuleDialog.svelte';
  import OpenSheets from './OpenSheets.svelte';

  interface Props {
    /** The module that the user came here for. */
    firstModuleId: string | undefined;
  }

  const { firstModuleId }: Props = $props();
  const live = new Live(['modules', 'sheets', 'plays', 'games'], () =>
    Promise.all([call('score:modules', {}), call('score:sheets', {}), call('score:last-player-count', {})]),
  );
  const [modules = [], sheets = [], lastCount = 0] = $derived(live.value ?? []);
  let creating = $state.raw<{ original?: ModuleSummary }>();
  let query = $state('');
  let chosenCount = $state<number>();
  const players = $derived(chosenCount ?? (Math.min(lastCount, MOST_PLAYERS) || 2));
  const shown = $derived(
    modules
      .filter(({ name }) => matcher(query)(name))
      .sort((a, b) => Number(b.id === firstModuleId) - Number(a.id === firstModuleId)),
  );

  async function start(moduleId: string): Promise<void> {
    go('sheets', await call('score:start', { moduleId, players }));
  }
</script>

{#snippet general()}
  {#each [FREE_CATEGORIES, ROUND_BY_ROUND] as id (id)}
    <ModuleTile name={nameOfGeneral(id)} detail="Any game" onstart={() => start(id)} />
  {/each}
{/snippet}

{#if live.value}
  <Page title="Scores" subtitle="Pick a game, and the sheet does the arithmetic.">
    {#snippet actions()}
      <Button icon={FilePlus} onclick={() => (creating = {})}>New module</Button>
    {/snippet}

    {#if sheets.length > 0}
      <section>
        <h2>Your sheets</h2>
        <OpenSheets {sheets} />
      </section>
    {/if}

    <section>
      <div class="bar">
        <h2>Start a sheet</h2>
        <SearchField label="Find a game" bind:value={query} />
        <span class="eyebrow">Players</span>
        <Stepper
          label="Players"
          value={players}
          min={1}
          max={MOST_PLAYERS}
          onchange={(count) => (chosenCount = count)}
        />
      </div>
      {#if shown.length === 0}
        <p class="soft">No module for that game yet. Take a general sheet, or press New module.</p>
      {/if}
      <ul>
        {#if !query && firstModuleId === undefined}{@render general()}{/if}
        {#each shown as module (module.id)}
          {const { id, name, author, isStarter, box } = $derived(module)}
          <ModuleTile
            {name}
            {box}
            detail={isStarter ? undefined : author ? `By ${author}` : 'Your own'}
            onstart={() => start(id)}
          >
            {#if isStarter}
              <IconButton
                icon={Copy}
                label="Edit a copy of {name}"
                onclick={() => (creating = { original: module })}
              />
            {:else}
              <IconButton icon={Pencil} label="Edit {name}" onclick={() => go('modules', id)} />
            {/if}
          </ModuleTile>
        {/each}
        {#if query || firstModuleId !== undefined}{@render general()}{/if}
      </ul>
    </section>
  </Page>
{/if}

{#if creating}<NewModuleDialog {...creating} onclose={() => (creating = undefined)} />{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
    margin-bottom: var(--space-half);
  }
  .bar h2 {
    flex: 1;
  }
  .eyebrow {
    margin-left: var(--space-1);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
    gap: 12px;
  }
</style>
