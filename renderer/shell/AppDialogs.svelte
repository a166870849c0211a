<!-- The dialogs that belong to no tool. Each loads when it is first opened. -->
<script lang="ts">
  import type { Loss } from '#shared/calls/backups.ts';
  import { onEvent } from '../core/bridge.ts';
  import { offerCommand } from '../core/commands.svelte.ts';

  const DIALOGS = {
    palette: () => import('./palette/Palette.svelte'),
    settings: () => import('./settings/SettingsDialog.svelte'),
    shortcuts: () => import('./help/ShortcutsDialog.svelte'),
    about: () => import('./help/AboutDialog.svelte'),
  };

  const IDS = Object.keys(DIALOGS) as (keyof typeof DIALOGS)[];

  let open = $state<keyof typeof DIALOGS>();
  let loss = $state.raw<Loss>();

  for (const id of IDS) offerCommand(id, () => (open = id));
  $effect(() => onEvent('loss', (event) => (loss = event.loss)));
</script>

{#each IDS.filter((id) => id === open) as id (id)}
  {#await DIALOGS[id]() then { default: OpenDialog }}
    <!-- A dialog says a frame late that it has closed, when the next may be open already. -->
    <OpenDialog onclose={() => open === id && (open = undefined)} />
  {/await}
{/each}
{#if loss}
  {const shown = $derived(loss)}
  {#await import('./LossDialog.svelte') then { default: LossDialog }}
    <LossDialog loss={shown} onclose={() => (loss = undefined)} />
  {/await}
{/if}
