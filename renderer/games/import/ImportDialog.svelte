<!-- What an import would add, and which of the library's games and players it has taken the files' for. -->
<script lang="ts">
  import type { ImportChoices, LogPreview } from '#shared/calls/games.ts';
  import { fileName } from '#shared/core/paths.ts';
  import { counted, grouped, listed } from '#shared/core/words.ts';
  import { SHELF_SCOPE } from '#shared/library/game-routes.ts';
  import { describeImport } from '#shared/games/wording.ts';
  import { Attempt } from '../../core/attempt.svelte.ts';
  import { call } from '../../core/bridge.ts';
  import { notify } from '../../core/notices.svelte.ts';
  import { notifyUndoable } from '../../core/undo.svelte.ts';
  import { formatDate } from '../../library/dates.ts';
  import { playerLabels } from '../../library/players/colours.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import ProblemList from '../../ui/ProblemList.svelte';
  import Refusal from '../../ui/Refusal.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { shelfView } from '../shelf/view.svelte.ts';
  import MatchList from './MatchList.svelte';

  interface Props {
    paths: string[];
    onclose: () => void;
  }

  const { paths, onclose }: Props = $props();
  const [reading, importing] = [new Attempt(), new Attempt()];
  let choices = $state.raw<ImportChoices>({ games: {}, players: {} });
  let preview = $state.raw<LogPreview>();
  let tab = $state<'games' | 'players' | 'problems'>('games');

  const hasChoices = $derived(Object.keys({ ...choices.games, ...choices.players }).length > 0);
  const isAllKnown = $derived(preview !== undefined && describeImport(preview) === '' && !hasChoices);
  const tabs = $derived(
    (
      [
        ['games', 'game'],
        ['players', 'player'],
        ['problems', 'problem'],
      ] as const
    ).flatMap(([value, noun]) =>
      preview?.[value].length ? { value, label: counted(preview[value].length, noun) } : [],
    ),
  );

  $effect(() => {
    const asked = choices;
    void reading.run(async () => {
      const answer = await call('games:preview', { paths, ...asked });
      if (asked === choices) preview = answer;
    });
  });

  function choose(kind: keyof ImportChoices, key: string, id: string | null): void {
    choices = { ...choices, [kind]: { ...choices[kind], [key]: id } };
  }

  async function run(): Promise<void> {
    const added = describeImport(await call('games:import', { paths, ...choices }));
    Object.assign(shelfView, { query: '', part: 'all', offset: 0 });
    onclose();
    if (added) await notifyUndoable(`Imported ${added}.`, SHELF_SCOPE);
    else notify({ text: 'There was nothing new to import.' });
  }
</script>

<div style:--dialog-width="760px" style:display="contents">
  <Dialog
    title="Import {listed(paths.map(fileName), 2)}"
    closeLabel={isAllKnown || importing.isRunning ? 'Close' : 'Cancel'}
    {onclose}
  >
    {#if preview}
      {const { newPlays, knownPlays, newGames, updatedGames, newPlayers, span, library } = $derived(preview)}
      <ul class="totals" aria-label="What is new">
        {#if newPlays + knownPlays > 0}
          <li>
            <b>{counted(newPlays, 'new play')}</b>
            <span class="soft">
              {knownPlays > 0
                ? `${grouped(knownPlays)} already here`
                : [...new Set(span)].map(formatDate).join(' to ')}
            </span>
          </li>
        {/if}
        <li>
          <b>{counted(newGames, 'new game')}</b>
          <span class="soft">
            {grouped(preview.games.filter(({ target }) => target).length)} already here{updatedGames > 0
              ? `, ${grouped(updatedGames)} with new details`
              : ''}
          </span>
        </li>
        {#if preview.players.length > 0}
          <li>
            <b>{counted(newPlayers, 'new player')}</b>
            <span class="soft">
              {grouped(preview.players.filter(({ target }) => target).length)} already here
            </span>
          </li>
        {/if}
      </ul>
      {#if tabs.length > 1}<Segmented
          label="Show"
          value={tab}
          options={tabs}
          onchange={(to) => (tab = to)}
        />{/if}
      {#if tab === 'problems'}
        <ProblemList problems={preview.problems} />
      {:else}
        {const kind = $derived(tab)}
        {#key kind}
          <MatchList
            noun={kind === 'games' ? 'game' : 'player'}
            matches={preview[kind]}
            known={kind === 'games'
              ? library.games.map(({ id, title }) => ({ id, name: title }))
              : [...playerLabels(library.players)].map(([id, name]) => ({ id, name }))}
            chosen={choices[kind]}
            onchoose={(key, id) => choose(kind, key, id)}
          />
        {/key}
      {/if}
    {:else if reading.isRunning}
      <p class="soft" role="status">Reading…</p>
    {/if}
    <Refusal attempt={reading} />
    <Refusal attempt={importing} />
    {#snippet actions()}
      <Button
        kind="primary"
        disabled={!preview || isAllKnown || importing.isRunning}
        onclick={() => importing.run(run)}
      >
        {isAllKnown ? 'Nothing new' : importing.isRunning ? 'Importing…' : 'Import'}
      </Button>
    {/snippet}
  </Dialog>
</div>

<style>
  .totals {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  li {
    display: grid;
    flex: 1 1 auto;
    align-content: start;
    padding: 12px var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
  }
  b {
    font: 600 1.25rem / 1.3 var(--serif);
  }
</style>
