<!-- The deck's name, its record, and all that concerns its file. -->
<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import Download from '@lucide/svelte/icons/download';
  import Eye from '@lucide/svelte/icons/eye';
  import Printer from '@lucide/svelte/icons/printer';
  import History from '@lucide/svelte/icons/rotate-ccw-clock';
  import Save from '@lucide/svelte/icons/save';
  import type { DeckView } from '#shared/calls/decks.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { isLotr } from '#shared/cards/lotr/game.ts';
  import { fileName } from '#shared/core/paths.ts';
  import { counted } from '#shared/core/words.ts';
  import type { Deck } from '#shared/decks/deck.ts';
  import { call } from '../core/bridge.ts';
  import { offerCommand } from '../core/commands.svelte.ts';
  import { notify, notifyWritten } from '../core/notices.svelte.ts';
  import { UndoStack } from '../core/undo.svelte.ts';
  import Banner from '../ui/Banner.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ProblemList from '../ui/ProblemList.svelte';
  import SavedField from '../ui/SavedField.svelte';
  import UndoButtons from '../ui/UndoButtons.svelte';
  import DeckPreview from './DeckPreview.svelte';
  import DeckRecord from './DeckRecord.svelte';

  interface Props {
    view: DeckView;
    game: CardGame;
  }

  const { view, game }: Props = $props();
  const deckId = $derived(view.id);
  const differs = $derived(view.edited || view.file === 'changed' || view.file === 'missing');
  const undo = new UndoStack(() => `decks/${deckId}`);
  let dialog = $state<'problems' | 'export' | 'missing' | 'print'>();
  let asSda = $state.raw<Deck>();

  offerCommand('save', () => save('save'));
  offerCommand('save-as', () => save('save-as'));

  /** Only SdA's `.dck` is a deck's own file. A deck of another game lives in the library, and is exported. */
  async function save(how: 'save' | 'save-as' | 'overwrite'): Promise<void> {
    if (!isLotr(game)) return void (dialog = 'export');
    const outcome = await call('decks:save', { deckId, how });
    if (outcome.status === 'saved') notifyWritten('Saved', outcome);
    if (outcome.status === 'file-changed')
      notify({ text: 'Not saved: choose above what to do with the changed file.' });
  }

  function close(): void {
    dialog = undefined;
  }
</script>

<svelte:head><title>{differs ? '• ' : ''}{view.name}</title></svelte:head>

<header>
  <h1 class="for-screen-readers">{view.name}</h1>
  <div class="name">
    <SavedField
      hideLabel
      label="Deck name"
      value={view.name}
      check={(name) => (name.trim() ? null : 'A deck needs a name.')}
      onsave={(name, run) => call('decks:rename', { deckId, name, run })}
    />
  </div>
  <p class="soft one-line" title={view.path}>
    {#if !isLotr(game)}{game.definition.title}
    {:else if view.path === null}Kept in the library{:else}{differs ? 'Not saved to' : 'Saved in'}
      {fileName(view.path)}{/if}
  </p>
  <DeckRecord {deckId} />
  <UndoButtons {undo} />
  {#if isLotr(game)}
    <IconButton
      icon={Eye}
      label="Show as SdA would load it"
      onclick={async () => (asSda = await call('decks:as-sda', { deckId }))}
    />
  {/if}
  {#if view.hasOriginal && view.path !== null}
    <IconButton
      icon={History}
      label="Export the file as it was first opened"
      onclick={async () => notifyWritten('Exported', await call('decks:export-original', { deckId }))}
    />
  {/if}
  <IconButton icon={Printer} label="Print proxies or a list" onclick={() => (dialog = 'print')} />
  <Button icon={Archive} onclick={() => (dialog = 'missing')}>Missing</Button>
  <Button icon={Download} onclick={() => (dialog = 'export')}>Export</Button>
  {#if isLotr(game)}
    <Button kind={differs ? 'primary' : 'plain'} icon={Save} onclick={() => save('save')}>Save</Button>
  {/if}
</header>

{#if view.file === 'changed'}
  <Banner text="Another program has changed this deck’s file.">
    <Button onclick={() => call('decks:reload', { deckId })}>Load the file</Button>
    <Button onclick={() => save('save-as')}>Save mine as…</Button>
    <Button onclick={() => save('overwrite')}>Overwrite the file</Button>
  </Banner>
{:else if view.file === 'missing'}
  <Banner text="This deck’s file has been moved or deleted. The deck is safe in the library.">
    <Button onclick={() => save('save-as')}>Save as…</Button>
  </Banner>
{/if}
{#if view.problems.length > 0}
  <Banner text="The file opened with {counted(view.problems.length, 'warning')}.">
    <Button onclick={() => (dialog = 'problems')}>Show</Button>
    <Button onclick={() => call('decks:dismiss-problems', { deckId })}>Dismiss</Button>
  </Banner>
{/if}

{#if dialog === 'problems'}
  <Dialog title="Warnings from the file" onclose={close}>
    <ProblemList problems={view.problems} />
  </Dialog>
{/if}
{#if asSda}
  <Dialog title="As SdA would load it" onclose={() => (asSda = undefined)}>
    <p class="soft">
      SdA drops entries under the wrong side, blanks a wrong Ring-bearer or Ring, and takes any card as a
      site.
    </p>
    <DeckPreview deck={asSda} {game} />
  </Dialog>
{/if}
{#if dialog === 'export'}
  {#await import('./ExportDialog.svelte') then { default: ExportDialog }}
    <ExportDialog deckIds={[deckId]} cardGameId={game.id} onclose={close} />
  {/await}
{:else if dialog === 'missing'}
  {#await import('./MissingDialog.svelte') then { default: MissingDialog }}
    <MissingDialog {deckId} deck={view.deck} {game} onclose={close} />
  {/await}
{:else if dialog === 'print'}
  {#await import('./PrintDialog.svelte') then { default: PrintDialog }}
    <PrintDialog {deckId} deck={view.deck} {game} onclose={close} />
  {/await}
{/if}

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    height: 56px;
    padding: 0 var(--space-2) 0 var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  .name {
    min-width: 80px;
    max-width: 40%;
  }
  .name :global(input) {
    field-sizing: content;
    width: auto;
    min-width: 80px;
    max-width: 100%;
    padding: 2px var(--space-1);
    border: 0;
    border-radius: var(--radius);
    background: none;
    font: 600 1.375rem var(--serif);
    text-overflow: ellipsis;
  }
  .name :global(input:hover) {
    background: var(--hover);
  }
  p {
    flex: 1;
    padding-top: var(--space-half);
  }
</style>
