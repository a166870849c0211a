<script lang="ts">
  import Castle from '@lucide/svelte/icons/castle';
  import Download from '@lucide/svelte/icons/download';
  import FileUp from '@lucide/svelte/icons/file-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { call } from '../core/bridge.ts';
  import { runCommand } from '../core/commands.svelte.ts';
  import { exportItem, removeItem } from '../core/library-actions.ts';
  import { Live } from '../core/live.svelte.ts';
  import { navigate } from '../core/navigation.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ItemRow from '../ui/ItemRow.svelte';
  import Page from '../ui/Page.svelte';
  import TextField from '../ui/TextField.svelte';

  interface Props {
    /** Goes straight on to the campaign that was opened last, if there is one. */
    opensLast?: boolean;
  }

  const { opensLast = false }: Props = $props();
  const campaigns = new Live(['campaigns'], () => call('campaign:list', {}));
  const last = $derived(opensLast ? campaigns.value?.[0] : undefined);
  let name = $state<string | null>(null);

  const open = (id: string): void => navigate({ tool: 'campaign', path: [id] });
  $effect(() => last && open(last.id));
</script>

{#if campaigns.value && !last}
  <Page title="Campaigns" subtitle="Each is saved as you play, and exports to one file with its pictures.">
    {#snippet actions()}
      <Button icon={FileUp} onclick={() => runCommand('open')}>Import</Button>
      <Button kind="primary" icon={Plus} onclick={() => (name = '')}>New campaign</Button>
    {/snippet}
    {#if campaigns.value.length === 0}
      <EmptyState
        icon={Castle}
        title="No campaign yet"
        text="Start a new one, or import a campaign’s file."
      />
    {:else}
      <div>
        {#each campaigns.value as { id, title, detail } (id)}
          <ItemRow icon={Castle} {title} {detail} onopen={() => open(id)}>
            <IconButton icon={Download} label="Export {title}" onclick={() => exportItem('campaigns', id)} />
            <IconButton
              icon={Trash}
              label="Remove {title}"
              onclick={() => removeItem('campaigns', id, title)}
            />
          </ItemRow>
        {/each}
      </div>
    {/if}
  </Page>
{/if}

{#if name !== null}
  <FormDialog
    title="New campaign"
    verb="Create"
    isReady={name.trim() !== ''}
    onsubmit={async () => open(await call('campaign:create', { name: name ?? '' }))}
    onclose={() => (name = null)}
  >
    <TextField label="Name" bind:value={name} maxlength={200} autofocus />
  </FormDialog>
{/if}
