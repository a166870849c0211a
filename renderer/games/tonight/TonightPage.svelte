<script lang="ts">
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import { localDay } from '#shared/core/dates.ts';
  import { freshSeed, seededRandom } from '#shared/core/random.ts';
  import { counted, listed } from '#shared/core/words.ts';
  import { describeFit, type ShelfGame, timeBetween } from '#shared/games/shelf.ts';
  import { fitOf, isPlayable, neglectOf, pickGame } from '#shared/games/tonight.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import BackToShelf from '../BackToShelf.svelte';
  import Shelves from '../Shelves.svelte';
  import { evening } from './evening.svelte.ts';
  import EveningPanel from './EveningPanel.svelte';
  import PickedGame from './PickedGame.svelte';

  const shelf = new Live(['games', 'plays'], () => call('games:shelf', {}));
  const people = new Live(['players', 'plays'], () => call('games:people', {}));
  const playerIds = $derived(evening.playerIds ?? people.value?.lastTable ?? []);
  const playedBy = new Live(['players', 'plays'], () =>
    call('games:played-by', { playerIds: [...playerIds] }),
  );
  const today = localDay(Date.now());
  let offset = $state(0);

  const present = $derived(people.value?.players.filter(({ id }) => playerIds.includes(id)) ?? []);
  const guests = $derived(evening.guests ?? (people.value?.players.length === 0 ? 2 : 0));
  const count = $derived(present.length + guests);
  const owned = $derived(shelf.value?.filter(isPlayable) ?? []);
  const { yes: fitting = [], unknown = [] } = $derived(
    Object.groupBy(
      owned.filter((game) => !evening.onlyNeglected || neglectOf(game, today)),
      (game) => fitOf(game, { players: count || null, minutes: evening.minutes || null }),
    ),
  );
  const candidates = $derived(fitting.length > 0 ? fitting : unknown);
  const picked = $derived(candidates.find(({ id }) => id === evening.pickedId));
  const sections = $derived.by(() => {
    const { best = [], other = [] } = Object.groupBy(fitting, (game) =>
      game.bestPlayers.includes(count) ? 'best' : 'other',
    );
    return [
      { title: `At their best with ${count}`, games: best },
      { title: best.length > 0 ? 'These fit too' : 'These fit', games: other },
      { title: 'These might', note: 'Their player counts or times are not filled in', games: unknown },
    ];
  });

  function mark(game: ShelfGame): string | undefined {
    if (!neglectOf(game, today)) return undefined;
    return game.lastPlayed === null ? 'Never played' : `Unplayed ${timeBetween(game.lastPlayed, today)}`;
  }

  function newTo({ id }: ShelfGame): string {
    const names = present
      .filter((player) => !playedBy.value?.[id]?.includes(player.id))
      .map(({ name }) => name);
    if (names.length === 0) return '';
    return `New to ${names.length === present.length && names.length > 1 ? 'everyone' : listed(names, 3)}`;
  }

  function pick(): void {
    evening.pickedId = pickGame(seededRandom(freshSeed()), candidates, evening.pickedId)?.id ?? null;
    offset = 0;
  }
</script>

{#snippet top()}
  {#if picked}<PickedGame
      game={picked}
      playerIds={present.map(({ id }) => id)}
      among={candidates.length}
      remarks={[mark(picked), newTo(picked)]}
    />{/if}
{/snippet}

{#if shelf.value && people.value}
  {const { players } = $derived(people.value)}
  <Page
    title="What shall we play?"
    subtitle="{fitting.length} of your {counted(owned.length, 'game')} {fitting.length === 1
      ? 'fits'
      : 'fit'}{count > 0 ? ` ${counted(count, 'player')}` : ''}"
  >
    {#snippet lead()}<BackToShelf />{/snippet}
    {#snippet actions()}
      <Button
        large
        kind="primary"
        icon={Dice5}
        data-repeats
        disabled={candidates.length === 0}
        onclick={pick}
      >
        Pick for us
      </Button>
    {/snippet}
    {#snippet side()}<EveningPanel {players} {playerIds} {guests} />{/snippet}

    {#if candidates.length > 0}
      <div class="shelf">
        <Shelves
          {sections}
          {mark}
          caption={(game) => describeFit(game).join(' · ')}
          top={picked && top}
          bind:offset
        />
      </div>
    {:else if owned.length > 0}
      <EmptyState icon={Dice5} title="Nothing fits" text="Allow more time, or split into two tables." />
    {:else}
      <EmptyState
        icon={Dice5}
        title="No game is marked as owned"
        text="Add your games to the shelf, or import your BoardGameGeek collection."
      />
    {/if}
  </Page>
{/if}

<style>
  .shelf {
    position: absolute;
    inset: 0;
    display: flex;
  }
</style>
