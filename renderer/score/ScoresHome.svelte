<script lang="ts">
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Trash from '@lucide/svelte/icons/trash';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { evaluate } from '#shared/score/evaluate.ts';
  import { MOST_PLAYERS, nameOfPlayer, type Sheet } from '#shared/score/sheet.ts';
  import { call } from '../core/bridge.ts';
  import { runCommand } from '../core/commands.svelte.ts';
  import { Live } from '../core/live.svelte.ts';
  import { navigate } from '../core/navigation.svelte.ts';
  import { notify } from '../core/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ItemRow from '../ui/ItemRow.svelte';
  import Page from '../ui/Page.svelte';
  import ShortList from '../ui/ShortList.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import ModuleTile from './ModuleTile.svelte';
  import { formatPoints, formatStart } from './wording.ts';

  interface Props {
    /** The module that the user came here for. */
    firstModuleId: string | undefined;
  }

  const { firstModuleId }: Props = $props();
  const modules = new Live(['modules'], () => call('score:modules', {}));
  const sheets = new Live(['sheets'], () => call('score:sheets', {}));
  let players = $derived(sheets.value?.[0]?.players.length ?? 2);
  const ordered = $derived(
    modules.value?.toSorted((a, b) => Number(b.id === firstModuleId) - Number(a.id === firstModuleId)),
  );

  function open(sheetId: string): void {
    navigate({ tool: 'scores', path: ['sheets', sheetId] });
  }

  async function remove({ id: sheetId, module }: Sheet): Promise<void> {
    await call('score:set-removed', { sheetId, removed: true });
    notify({
      text: `Removed the ${module.info.name} sheet.`,
      undo: () => call('score:set-removed', { sheetId, removed: false }),
    });
  }

  function describe({ module, players, startedAt }: Sheet): string {
    const totals = players.map(
      (player) => `${nameOfPlayer(player)}: ${formatPoints(evaluate(module, player.answers).total)}`,
    );
    return `${formatStart(startedAt)} · ${totals.join(', ')}`;
  }
</script>

<Page title="Scores" subtitle="Pick a game, and the sheet does the arithmetic.">
  {#snippet actions()}
    <span class="eyebrow">Players</span>
    <Stepper
      label="Players"
      value={players}
      min={1}
      max={MOST_PLAYERS}
      onchange={(count) => (players = count)}
    />
  {/snippet}

  {#if ordered?.length === 0}
    <EmptyState
      icon={Trophy}
      title="No score modules"
      text="Import a Score module, a .plist file, to get a sheet for its game."
    >
      <Button kind="primary" onclick={() => runCommand('open')}>Import files</Button>
    </EmptyState>
  {/if}
  <ul>
    {#each ordered ?? [] as module (module.id)}
      <li>
        <ModuleTile
          {module}
          onstart={async () => open(await call('score:start', { moduleId: module.id, players }))}
        />
      </li>
    {/each}
  </ul>

  {#if sheets.value?.length}
    <section>
      <h2>Your sheets</h2>
      <ShortList items={sheets.value}>
        {#snippet row(sheet)}
          <ItemRow
            icon={NotebookPen}
            title={sheet.module.info.name}
            detail={describe(sheet)}
            onopen={() => open(sheet.id)}
          >
            <IconButton
              icon={Trash}
              label="Remove the {sheet.module.info.name} sheet"
              onclick={() => remove(sheet)}
            />
          </ItemRow>
        {/snippet}
      </ShortList>
    </section>
  {/if}
</Page>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(216px, 1fr));
    gap: var(--space-2);
  }
  h2 {
    margin-bottom: var(--space-1);
  }
</style>
