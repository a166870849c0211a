<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Copy from '@lucide/svelte/icons/copy';
  import Image from '@lucide/svelte/icons/image';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { formatDay } from '#shared/core/dates.ts';
  import { type Play, resultText } from '#shared/score/history.ts';
  import { call } from '../../core/bridge.ts';
  import { copyText } from '../../core/clipboard.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { notify, notifyWritten } from '../../core/notices.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Page from '../../ui/Page.svelte';
  import { go } from '../go.ts';
  import { drawResult } from './picture.ts';
  import ResultTable from './ResultTable.svelte';

  interface Props {
    playId: string;
  }

  const { playId }: Props = $props();
  const live = new Live(['plays'], () => call('score:play', { playId }));
  const play = $derived(live.value);

  async function savePicture(shown: Play): Promise<void> {
    notifyWritten('Saved', await call('score:save-picture', { playId, png: await drawResult(shown) }));
  }

  async function remove({ id, module }: Play): Promise<void> {
    await call('score:set-play-removed', { playId: id, removed: true });
    notify({
      text: `Removed this play of ${module.info.name}.`,
      undo: () => call('score:set-play-removed', { playId: id, removed: false }),
    });
    go('history');
  }
</script>

{#if play !== undefined}
  <Page title={play?.module.info.name ?? 'History'} subtitle={play ? formatDay(play.playedAt) : undefined}>
    {#snippet lead()}
      <IconButton icon={ArrowLeft} label="History" onclick={() => go('history')} />
    {/snippet}

    {#snippet actions()}
      {#if play}
        <IconButton icon={Trash} label="Remove this play" onclick={() => remove(play)} />
        <IconButton
          icon={Copy}
          label="Copy as text"
          onclick={() => copyText(resultText(play), 'the result')}
        />
        <IconButton icon={Image} label="Save as a picture" onclick={() => savePicture(play)} />
        <Button icon={Pencil} onclick={async () => go('sheets', await call('score:correct', { playId }))}>
          Correct
        </Button>
        <Button
          kind="primary"
          icon={Plus}
          onclick={async () => go('sheets', await call('score:play-again', { playId }))}
        >
          Play again
        </Button>
      {/if}
    {/snippet}

    {#if play}
      {const details = $derived(
        Object.entries({
          'Set-up': play.setup,
          'Played with': play.expansions.join(', '),
          Notes: play.notes,
        }),
      )}
      <ResultTable game={play}>
        {#each details.filter(([, text]) => text) as [title, text] (title)}
          <div>
            <h2 class="eyebrow">{title}</h2>
            <p>{text}</p>
          </div>
        {/each}
      </ResultTable>
    {:else}
      <EmptyState icon={Trophy} title="This play was removed" text="It counts in no statistics.">
        <Button kind="primary" onclick={() => call('score:set-play-removed', { playId, removed: false })}>
          Bring it back
        </Button>
      </EmptyState>
    {/if}
  </Page>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
    user-select: text;
  }
</style>
