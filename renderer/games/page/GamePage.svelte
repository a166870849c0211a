<script lang="ts">
  import Merge from '@lucide/svelte/icons/merge';
  import PackageOpen from '@lucide/svelte/icons/package-open';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { gamesRoutes } from '#shared/library/game-routes.ts';
  import { GAME_KIND, type GameFacts, gameScope } from '#shared/library/game.ts';
  import { call } from '../../core/bridge.ts';
  import { removeItem } from '../../core/library-actions.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { navigate } from '../../core/navigation.svelte.ts';
  import { UndoStack } from '../../core/undo.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import NameDialog from '../../ui/NameDialog.svelte';
  import Page from '../../ui/Page.svelte';
  import Panel from '../../ui/Panel.svelte';
  import UndoButtons from '../../ui/UndoButtons.svelte';
  import BackToShelf from '../BackToShelf.svelte';
  import OfferList from '../OfferList.svelte';
  import { liveOffers } from '../offers.svelte.ts';
  import OfferTiles from '../OfferTiles.svelte';
  import RecentPlays from '../RecentPlays.svelte';
  import Boxes from './Boxes.svelte';
  import Details from './Details.svelte';
  import MergeDialog from './MergeDialog.svelte';
  import Summary from './Summary.svelte';

  interface Props {
    id: string;
  }

  const { id }: Props = $props();
  const view = new Live(['games', 'plays', 'players'], () => call('games:view', { id }));
  const gameId = $derived(view.value?.game.id ?? id);
  const offers = liveOffers(() => (view.value ? gameId : null));
  const undo = new UndoStack(() => gameScope(gameId));
  let dialog = $state<'rename' | 'merge'>();

  const byUse = $derived(
    Object.groupBy(offers.value ?? [], ({ purpose }) =>
      purpose === 'continue' || purpose === 'box' ? purpose : 'action',
    ),
  );

  async function change(changes: Partial<Omit<GameFacts, 'cover'>>, run?: string): Promise<void> {
    if (!view.value) return;
    const expected = { ...view.value, game: { ...view.value.game, ...changes } };
    await view.change(expected, call('games:change', { id, changes, run }));
  }
</script>

{#snippet lead()}<BackToShelf />{/snippet}

{#if view.value === null}
  <Page title="Games" {lead}>
    <EmptyState icon={PackageOpen} title="This game is gone" text="It is no longer in the library.">
      <Button onclick={() => navigate(gamesRoutes.shelf)}>Show the shelf</Button>
    </EmptyState>
  </Page>
{:else if view.value?.isRemoved}
  <Page title={view.value.game.title} {lead}>
    <EmptyState icon={Trash} title="This game is in the Bin" text="It stays there until you empty the Bin.">
      <Button kind="primary" onclick={() => call('library:restore', { kind: GAME_KIND, id: gameId })}>
        Restore
      </Button>
      <Button onclick={() => navigate(gamesRoutes.shelf)}>Show the shelf</Button>
    </EmptyState>
  </Page>
{:else if view.value}
  {const { game, records, recent } = $derived(view.value)}
  <Page title={game.title} {lead}>
    {#snippet actions()}
      <UndoButtons {undo} />
      <IconButton icon={Pencil} label="Rename…" onclick={() => (dialog = 'rename')} />
      <IconButton icon={Merge} label="Merge into another game…" onclick={() => (dialog = 'merge')} />
      <IconButton
        icon={Trash}
        label="Remove this game"
        onclick={() => removeItem(GAME_KIND, game.id, game.title)}
      />
    {/snippet}
    {#snippet side()}<Details {game} onchange={change} />{/snippet}

    <Summary {game} {records} onchange={change} />
    {#if offers.value}
      <OfferTiles offers={byUse.action ?? []} />
      {#if byUse.continue || recent.length > 0}
        <div class="lists">
          {#if byUse.continue}<Panel title="In progress"><OfferList offers={byUse.continue} /></Panel>{/if}
          {#if recent.length > 0}<Panel title="Recent plays">
              <RecentPlays isOneGame plays={recent} />
            </Panel>{/if}
        </div>
      {/if}
      <Boxes {game} boxes={byUse.box ?? []} onchange={change} />
    {/if}
  </Page>

  {#if dialog === 'rename'}
    <NameDialog
      title="Rename the game"
      label="Name"
      verb="Rename"
      hint="Its plays, score sheets and decks stay with it."
      suggested={game.title}
      onsubmit={(title) => change({ title })}
      onclose={() => (dialog = undefined)}
    />
  {:else if dialog === 'merge'}
    <MergeDialog {game} onclose={() => (dialog = undefined)} />
  {/if}
{/if}

<style>
  .lists {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(272px, 1fr));
    gap: 12px;
  }
</style>
