<script lang="ts">
  import { onMount } from 'svelte';
  import { TOOLS } from '#shared/calls/routes.ts';
  import { FIRST_PAGE } from '#shared/help/address.ts';
  import { helpFor } from '#shared/help/screens.ts';
  import { call, onEvent } from '../core/bridge.ts';
  import { offerCommand } from '../core/commands.svelte.ts';
  import { currentRoute, isHome, navigate, show } from '../core/navigation.svelte.ts';
  import { notifyWritten } from '../core/notices.svelte.ts';
  import { sharing } from '../core/sharing.svelte.ts';
  import { loadHelp, loadSharingSign, SCREENS } from '../features.ts';
  import AppDialogs from './AppDialogs.svelte';
  import CommandKeys from './CommandKeys.svelte';
  import DropTarget from './DropTarget.svelte';
  import ImportReportDialog from './ImportReportDialog.svelte';
  import Notices from './Notices.svelte';
  import Rail from './Rail.svelte';
  import RestoreDialog from './RestoreDialog.svelte';
  import { keepFocusInRows } from './row-focus.ts';
  import ScreenFault from './ScreenFault.svelte';
  import { guardSecondClicks } from './second-clicks.ts';
  import { dropStrayCarets } from './stray-caret.ts';

  const isHelp = location.search === '?help';
  const tool = $derived(currentRoute().tool);

  for (const target of TOOLS) offerCommand(`go-${target}`, () => navigate({ tool: target, path: [] }));
  offerCommand('open', () => call('library:choose', { what: 'files' }));
  offerCommand('import-folder', () => call('library:choose', { what: 'folder' }));
  offerCommand('bin', () => navigate({ tool: 'library', path: ['bin'] }));
  offerCommand('back-up', async () => notifyWritten('Backed up to', await call('backups:save', {})));
  offerCommand('restore', () => call('backups:restore', {}));
  offerCommand('export-all', async () => notifyWritten('Exported', await call('library:export-all', {})));
  offerCommand('help', () =>
    call('shell:show-help', { address: isHelp ? FIRST_PAGE : helpFor(currentRoute()) }),
  );
  offerCommand('new-deck', () => call('decks:create', {}));
  offerCommand(
    'own-window',
    () => show({ route: currentRoute(), ownWindow: true }),
    () => isHome,
  );

  $effect(() => onEvent('navigate', ({ route }) => navigate(route)));
  onMount(guardSecondClicks);
  onMount(keepFocusInRows);
  onMount(dropStrayCarets);
  onMount(() => void call('shell:ready', {}));
</script>

<div class="app">
  {#if isHome}<Rail current={tool} />{/if}
  <div class="screen">
    <main>
      <!-- Without the key, the old screen would live one more tick, and read the new tool's route. -->
      {#key tool}
        {#await isHelp ? loadHelp() : SCREENS[tool]() then { default: Screen }}
          <svelte:boundary onerror={console.error}>
            <Screen />
            {#snippet failed(failure, retry)}
              <ScreenFault {failure} {retry} />
            {/snippet}
          </svelte:boundary>
        {/await}
      {/key}
    </main>
    <Notices />
    {#if sharing.status}
      {#await loadSharingSign() then { default: SharingSign }}<SharingSign />{/await}
    {/if}
  </div>
</div>

<AppDialogs />
<CommandKeys />
<DropTarget />
<ImportReportDialog />
<RestoreDialog />

<style>
  .app {
    display: flex;
    height: 100%;
  }
  .screen {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  main {
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
</style>
