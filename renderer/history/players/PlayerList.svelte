<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import User from '@lucide/svelte/icons/user';
  import type { HistoryChoices } from '#shared/calls/history.ts';
  import { matcher } from '#shared/core/fold.ts';
  import { counted } from '#shared/core/words.ts';
  import { type Player, PLAYERS_SCOPE } from '#shared/library/player.ts';
  import { UndoStack } from '../../core/undo.svelte.ts';
  import { formatDate } from '../../library/dates.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import ItemRow from '../../ui/ItemRow.svelte';
  import UndoButtons from '../../ui/UndoButtons.svelte';
  import { showView } from '../go.ts';
  import type { Names } from '../names.ts';
  import PlayerDialog from './PlayerDialog.svelte';

  interface Props {
    players: HistoryChoices['players'];
    names: Names;
    query: string;
  }

  const { players, names, query }: Props = $props();
  const undo = new UndoStack(() => PLAYERS_SCOPE);
  let edited = $state.raw<Player>();
  const shown = $derived(
    players.filter(({ name }) => matcher(query)(name)).sort((a, b) => b.plays - a.plays),
  );
</script>

<div class="bar">
  <p class="figures" role="status">{counted(shown.length, 'player')}</p>
  <UndoButtons {undo} />
</div>

<ul aria-label="Players">
  {#each shown as player (player.id)}
    {const { label, tone } = $derived(names.player(player.id))}
    <li>
      <ItemRow
        icon={User}
        {tone}
        title={label}
        detail="{counted(player.plays, 'play')}, last on {formatDate(player.lastPlayed)}"
        onopen={() => showView('statistics', { players: [player.id] })}
      >
        <IconButton icon={Pencil} label="Rename or merge {label}" onclick={() => (edited = player)} />
      </ItemRow>
    </li>
  {/each}
</ul>
{#if shown.length === 0}
  <p class="soft">{query ? 'Nobody has that name.' : 'Only guests have played so far.'}</p>
{/if}

{#if edited}
  <PlayerDialog
    player={edited}
    others={players.filter(({ id }) => id !== edited?.id)}
    {names}
    onclose={() => (edited = undefined)}
  />
{/if}

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    margin-bottom: calc(-1 * var(--space-2));
  }
  .bar p {
    flex: 1;
    font-weight: 550;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(300px, 1fr));
    gap: 0 var(--space-1);
  }
</style>
