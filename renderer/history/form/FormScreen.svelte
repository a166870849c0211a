<!-- Gathers what the form starts from: the play to correct or the last table, and anything typed earlier. -->
<script lang="ts">
  import { localDay } from '#shared/core/dates.ts';
  import { formOf, newForm, type PlayForm } from '#shared/history/form.ts';
  import { call } from '../../core/bridge.ts';
  import PlayScreen from '../play/PlayScreen.svelte';
  import Form from './Form.svelte';

  interface Props {
    playId: string | null;
    gameId?: string;
    /** Who is seated, in place of the last table. */
    playerIds?: string[];
  }

  const { playId, gameId, playerIds = [] }: Props = $props();

  async function startingForm(): Promise<PlayForm | undefined> {
    if (playId !== null) {
      const found = await call('history:play', { playId });
      return found ? formOf(found.play) : undefined;
    }
    const [games, last] = await Promise.all([call('history:games', {}), call('history:last-table', {})]);
    const game = games.find(({ id }) => id === gameId) ?? { id: null, title: '' };
    const invited = (playerIds.length > 0 ? await call('history:players', {}) : [])
      .filter(({ id }) => playerIds.includes(id))
      .map(({ id, name }) => ({ playerId: id, name }));
    return newForm(game, localDay(Date.now()), invited.length > 0 ? invited : last.seats, last.location);
  }

  async function keptForm(): Promise<PlayForm | undefined> {
    const kept = JSON.parse((await call('history:kept-form', { playId })) ?? 'null') as PlayForm | null;
    return kept && (gameId === undefined || kept.game.id === gameId) ? kept : undefined;
  }
</script>

{#await Promise.all([startingForm(), keptForm()]) then [fresh, kept]}
  {#if fresh}<Form {playId} {fresh} {kept} />{:else if playId !== null}<PlayScreen {playId} />{/if}
{/await}
