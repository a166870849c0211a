<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FileUp from '@lucide/svelte/icons/file-up';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Trash from '@lucide/svelte/icons/trash';
  import { counted, listed } from '#shared/core/words.ts';
  import { Attempt } from '../core/attempt.svelte.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Refusal from '../ui/Refusal.svelte';
  import { getLotrText } from './get-text.ts';

  interface Props {
    gameId: string;
    onclose: () => void;
  }

  const { gameId, onclose }: Props = $props();
  const live = new Live(['card-games', 'card-pictures'], () => call('cards:sources', { gameId }));
  const sources = $derived(live.value);
  // The window's notices lie behind this dialog, so problems and Undo are shown in it.
  const attempt = new Attempt();
  let removed = $state.raw<{ id: string; title: string }>();

  async function getText(): Promise<void> {
    [attempt.problems, removed] = [[], undefined];
    await attempt.run(getLotrText);
  }

  async function setRemoved(list: { id: string; title: string }, isRemoved: boolean): Promise<void> {
    await call(isRemoved ? 'library:remove' : 'library:restore', { kind: 'card-lists', id: list.id });
    removed = isRemoved ? list : undefined;
  }
</script>

<Dialog title={sources?.textHost === null ? 'Card pictures' : 'Card text and pictures'} {onclose}>
  {#if sources}
    {#if sources.textHost !== null}
      <section>
        <h3>Text</h3>
        <p class="soft">
          Sideboard comes with the cards’ facts only. Get their text, with the Player’s Council’s sets and
          errata, from {sources.textHost}, or add a Lackey-style list or Gemp’s .hjson files, which can also
          bring new sets.
        </p>
        <div class="row">
          <Button kind="primary" icon={Download} disabled={attempt.isRunning} onclick={getText}>
            {attempt.isRunning ? 'Downloading…' : 'Get card text'}
          </Button>
          <Button
            icon={FileUp}
            onclick={async () => (attempt.problems = (await call('cards:choose-lists', {})).problems)}
          >
            Add files…
          </Button>
        </div>
        <div role="status">
          {#each sources.lists as list (list.id)}
            <div class="row">
              <p class="one-line"><b>{list.title}</b> <span class="soft">{list.detail}</span></p>
              <IconButton icon={Trash} label="Remove {list.title}" onclick={() => setRemoved(list, true)} />
            </div>
          {/each}
          {#if removed}
            {const list = $derived(removed)}
            <div class="row">
              <p class="soft one-line">Removed {list.title}.</p>
              <Button kind="quiet" onclick={() => setRemoved(list, false)}>Undo</Button>
            </div>
          {/if}
          <Refusal {attempt} />
        </div>
      </section>
    {/if}

    <section>
      <h3>Pictures</h3>
      <p class="soft">
        {sources.textHost === null
          ? 'In a folder, name them as the game’s files do, or by the card’s name.'
          : 'In a folder, name them as Lackey does (LOTR01089.jpg) or by collector’s number (1R89.png).'}
      </p>
      <div class="row">
        <Button icon={FolderOpen} onclick={() => call('cards:picture-folder', { gameId, action: 'choose' })}>
          Choose a folder…
        </Button>
        {#if sources.folder !== null}
          <p class="soft one-line" title={sources.folder}>
            {sources.inFolder === null ? 'Cannot read' : `${counted(sources.inFolder, 'picture')} in`}
            {sources.folder}
          </p>
          <Button kind="quiet" onclick={() => call('cards:picture-folder', { gameId, action: 'forget' })}>
            Forget
          </Button>
        {/if}
      </div>
      {#if sources.hosts.length > 0}
        <Checkbox
          label="Download missing pictures from {listed(sources.hosts, sources.hosts.length)}, and keep them"
          checked={sources.download}
          onchange={(download) =>
            live.change(
              { ...sources, download },
              call('cards:allow-hosts', { gameId, hosts: download ? sources.hosts : [] }),
            )}
        />
      {/if}
    </section>
  {/if}
</Dialog>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  .row {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  .row p {
    flex: 1;
  }
</style>
