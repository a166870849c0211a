<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Redo from '@lucide/svelte/icons/redo-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { MatchView } from '#shared/calls/play.ts';
  import type { Settings } from '#shared/play/match.ts';
  import { offerCommand } from '../../core/commands.svelte.ts';
  import Banner from '../../ui/Banner.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Page from '../../ui/Page.svelte';
  import ProblemList from '../../ui/ProblemList.svelte';
  import BoardArea from '../board/BoardArea.svelte';
  import Description from '../Description.svelte';
  import { go, startMatch } from '../go.ts';
  import Seats from '../Seats.svelte';
  import History from './History.svelte';
  import LegalMoves from './LegalMoves.svelte';
  import StatusBar from './StatusBar.svelte';
  import { MatchState } from './match-state.svelte.ts';

  interface Props {
    match: MatchView;
    onsettings: (settings: Settings) => void;
  }

  const { match, onsettings }: Props = $props();
  const table = new MatchState(() => match);
  const { packageId, edition, settings, newerVersion } = $derived(match);
  let showsRules = $state(false);

  offerCommand(
    'undo',
    () => table.goTo(table.undoTurn),
    () => table.undoTurn !== null,
  );
  offerCommand(
    'redo',
    () => table.goTo(table.redoTurn),
    () => table.redoTurn !== null,
  );

  const notes = $derived(
    edition.roles.map((_, role) => {
      const { goals } = match.position;
      if (goals) return `Score ${goals[role] ?? 0}`;
      if (match.awaited.includes(role))
        return table.computers.includes(role) && table.isThinking ? 'Thinking' : 'To move';
      return match.steps[match.turn]?.movers.includes(role) ? 'Chosen' : '';
    }),
  );

  function playAgain(): Promise<void> {
    // Main knows whether the seats still fit, should a newer version have other roles.
    return startMatch({ packageId, ...(newerVersion === null && { settings }) });
  }
</script>

<Page title={edition.title}>
  {#snippet lead()}
    <IconButton icon={ArrowLeft} label="All games" onclick={() => go()} />
  {/snippet}
  {#snippet actions()}
    <IconButton icon={BookOpen} label="Rules" onclick={() => (showsRules = true)} />
    <IconButton icon={RotateCcw} label="New match" onclick={playAgain} />
    <IconButton
      icon={Undo}
      label="Undo"
      disabled={table.undoTurn === null}
      onclick={() => table.goTo(table.undoTurn)}
    />
    <IconButton
      icon={Redo}
      label="Redo"
      disabled={table.redoTurn === null}
      onclick={() => table.goTo(table.redoTurn)}
    />
    <Button
      icon={Lightbulb}
      disabled={table.scene.legals.length < 2 || table.hint === 'thinking'}
      onclick={() => table.askForHint()}
    >
      Hint
    </Button>
  {/snippet}

  <div class="table">
    {#if newerVersion !== null}
      <Banner text="A newer version is available. This match stays on version {edition.version}.">
        <Button onclick={playAgain}>Play version {newerVersion}</Button>
      </Banner>
    {/if}
    {#if table.failure}
      <div class="failure" role="alert">
        <ProblemList problems={table.failure} />
        <Button onclick={() => (table.failure = null)}>Try again</Button>
      </div>
    {/if}
    <BoardArea {table} />
    <StatusBar {table} onagain={playAgain} />
  </div>

  {#snippet side()}
    <Seats roles={edition.roles} {settings} {notes} onchange={onsettings} />
    <History {table} />
    <LegalMoves {table} />
  {/snippet}
</Page>

{#if showsRules}
  <Dialog title={edition.title} onclose={() => (showsRules = false)}>
    <Description text={edition.description} />
  </Dialog>
{/if}

<style>
  .table {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 12px;
    min-height: 320px;
    margin: -12px 0 -8px;
    padding-top: var(--space-1);
  }
  .failure {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-half) var(--space-2);
    border-radius: var(--radius);
    background: var(--caution-wash);
  }
</style>
