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
  }

  const { playId, gameId }: Props = $props();

  async function startingForm(): Promise<PlayForm | undefined> {
    if (playId !== null) {
      const found = await call('history:play', { playId });
      return found ? formOf(found.play) : undefined;
    }
    const [games, last] = await Promise.all([call('history:games', {}), call('history:last-table', {})]);
    return newForm(
      games.find(({ id }) => id === gameId) ?? { id: null, title: '' },
      localDay(Date.now()),
      last,
    );
  }

  async function keptForm(): Promise<PlayForm | undefined> {
    const kept = JSON.parse((await call('history:kept-form', { playId })) ?? 'null') as PlayForm | null;
    return kept && (gameId === undefined || kept.game.id === gameId) ? kept : undefined;
  }
</script>

{#await Promise.all([startingForm(), keptForm()]) then [fresh, kept]}
  {#if fresh}<Form {playId} {fresh} {kept} />{:else if playId !== null}<PlayScreen {playId} />{/if}
{/await}
