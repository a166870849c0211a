<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import Copy from '@lucide/svelte/icons/copy';
  import Image from '@lucide/svelte/icons/image';
  import Library from '@lucide/svelte/icons/library';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import Trash from '@lucide/svelte/icons/trash';
  import { outcomeText, resultText } from '#shared/history/result.ts';
  import { bgStatsLink } from '#shared/library/bg-stats-link.ts';
  import { gamesRoutes } from '#shared/library/game-routes.ts';
  import { type Play, PLAY_KIND, playScope } from '#shared/library/play.ts';
  import { historyRoutes } from '#shared/library/routes.ts';
  import { call } from '../../core/bridge.ts';
  import { copyText } from '../../core/clipboard.ts';
  import { removeItem } from '../../core/library-actions.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { navigate } from '../../core/navigation.svelte.ts';
  import { notifyWritten } from '../../core/notices.svelte.ts';
  import { takeOffer } from '../../core/offers.ts';
  import { UndoStack } from '../../core/undo.svelte.ts';
  import { formatDate } from '../../library/dates.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Page from '../../ui/Page.svelte';
  import QrDialog from '../../ui/QrDialog.svelte';
  import UndoButtons from '../../ui/UndoButtons.svelte';
  import { trail } from '../go.ts';
  import Photo from '../Photo.svelte';
  import { formatMinutes } from '../wording.ts';
  import Categories from './Categories.svelte';
  import { drawResult } from './picture.ts';
  import Result from './Result.svelte';

  interface Props {
    playId: string;
  }

  const { playId }: Props = $props();
  const live = new Live(['plays', 'players', 'games', 'sheets'], () => call('history:play', { playId }));
  const undo = new UndoStack(() => playScope(playId));
  const play = $derived(live.value?.play);
  let isSending = $state(false);
  let enlarged = $state<string>();

  function factsOf({ date, location, minutes, isCounted, lowestWins }: Play): string {
    const facts = [
      formatDate(date),
      location,
      minutes && formatMinutes(minutes),
      lowestWins && 'Lowest wins',
    ];
    return [...facts, !isCounted && 'Not counted'].filter(Boolean).join(' · ');
  }

  function textsOf({ scenario, setup, expansions, notes }: Play): [string, string][] {
    const texts = {
      Scenario: scenario,
      'Set-up': setup?.text ?? '',
      'Played with': expansions.join(', '),
      Notes: notes,
    };
    return Object.entries(texts).filter(([, text]) => text);
  }

  async function savePicture(shown: Play): Promise<void> {
    const name = `${shown.gameTitle} ${shown.date}`;
    notifyWritten('Saved', await call('history:save-picture', { name, png: await drawResult(shown) }));
  }

  async function remove({ gameTitle }: Play): Promise<void> {
    await removeItem(PLAY_KIND, playId, `this play of ${gameTitle}`);
    navigate(trail.overview);
  }
</script>

{#if live.value !== undefined}
  <Page title={play?.gameTitle ?? 'History'} subtitle={play && factsOf(play)}>
    {#snippet lead()}
      <IconButton icon={ArrowLeft} label="Back to the history" onclick={() => navigate(trail.overview)} />
    {/snippet}

    {#snippet actions()}
      {#if play}
        {#if undo.label('undo') ?? undo.label('redo')}<UndoButtons {undo} />{/if}
        {#each live.value?.offers ?? [] as offer, index (index)}
          <Button title={offer.detail} onclick={() => takeOffer(offer)}>{offer.title}</Button>
        {/each}
        <Button icon={Pencil} onclick={() => navigate(historyRoutes.correct(playId))}>Edit</Button>
        <Menu
          label="More"
          items={[
            { label: 'Log another play', icon: Plus, run: () => navigate(historyRoutes.log(play.gameId)) },
            {
              label: 'Statistics of this game',
              icon: ChartColumn,
              run: () => navigate(historyRoutes.statisticsOfGame(play.gameId)),
            },
            { label: 'Open the game', icon: Library, run: () => navigate(gamesRoutes.game(play.gameId)) },
            { label: 'Copy as text', icon: Copy, run: () => copyText(resultText(play), 'the result') },
            { label: 'Save as a picture', icon: Image, run: () => savePicture(play) },
            { label: 'Send to BG Stats', icon: QrCode, run: () => (isSending = true) },
            { label: 'Remove this play', icon: Trash, run: () => remove(play) },
          ]}
        />
      {/if}
    {/snippet}

    {#if play}
      {#if outcomeText(play)}<h2>{outcomeText(play)}</h2>{/if}
      {#if play.seats.length > 0}<Result {play} />{/if}
      {#each textsOf(play) as [title, text] (title)}
        <div>
          <h2 class="eyebrow">{title}</h2>
          <p>{text}</p>
        </div>
      {/each}
      <Categories {play} />
      {#if play.photos.length > 0}
        <ul aria-label="Photos">
          {#each play.photos as id, index (index)}
            <li>
              <button type="button" onclick={() => (enlarged = id)}>
                <Photo {id} label="Photo {index + 1}" />
              </button>
            </li>
          {/each}
        </ul>
      {/if}
    {:else}
      <EmptyState icon={Trash} title="This play is in the Bin" text="It counts in no statistics.">
        <Button kind="primary" onclick={() => call('library:restore', { kind: PLAY_KIND, id: playId })}>
          Restore
        </Button>
      </EmptyState>
    {/if}
  </Page>
{/if}

{#if isSending && live.value}
  <QrDialog
    title="Send to BG Stats"
    text={bgStatsLink(live.value)}
    caption="Scan this with the camera of a phone that has BG Stats."
    onclose={() => (isSending = false)}
  />
{/if}

{#if enlarged}
  <Dialog --dialog-width="90vw" --photo-height="68vh" title="Photo" onclose={() => (enlarged = undefined)}>
    <Photo id={enlarged} label="The photo, enlarged" />
  </Dialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
    user-select: text;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
</style>
