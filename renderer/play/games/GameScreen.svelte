<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Download from '@lucide/svelte/icons/download';
  import Play from '@lucide/svelte/icons/play';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Trash from '@lucide/svelte/icons/trash';
  import type { PackageView } from '#shared/calls/play.ts';
  import { type Settings, usualSettings } from '#shared/play/match.ts';
  import { playersText } from '#shared/play/wording.ts';
  import { call } from '../../core/bridge.ts';
  import { exportItem, removeItem } from '../../core/library-actions.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { notify } from '../../core/notices.svelte.ts';
  import Banner from '../../ui/Banner.svelte';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Page from '../../ui/Page.svelte';
  import Select from '../../ui/Select.svelte';
  import { go, startMatch } from '../go.ts';
  import Gone from '../Gone.svelte';
  import Seats from '../Seats.svelte';
  import GameFacts from './GameFacts.svelte';
  import MatchList from './MatchList.svelte';

  interface Props {
    packageId: string;
  }

  const { packageId }: Props = $props();
  const live = new Live(['packages'], () => call('play:package', { packageId }));
  const matches = new Live(['matches'], () => call('play:matches', {}));
  let pickedVersion = $state<number>();
  let pickedSettings = $state.raw<Settings>();
  let isStarting = $state(false);

  const game = $derived(live.value);
  const edition = $derived(
    game?.editions.find(({ version }) => version === pickedVersion) ?? game?.editions.at(-1),
  );
  const settings = $derived.by(() => {
    const count = edition?.roles.length ?? 0;
    return (
      [pickedSettings, game?.settings].find((some) => some?.seats.length === count) ?? usualSettings(count)
    );
  });

  async function start(): Promise<void> {
    isStarting = true;
    await startMatch({ packageId, version: edition?.version, settings }).finally(() => (isStarting = false));
  }

  async function check(repository: string, { name, title }: PackageView): Promise<void> {
    const { offers } = await call('play:repository', { address: repository });
    const status = offers.find((offer) => offer.name === name)?.status;
    if (status !== 'outdated')
      notify({ text: status ? `${title} is up to date.` : `The repository no longer has ${title}.` });
  }

  async function remove(title: string): Promise<void> {
    const id = packageId;
    go();
    await removeItem('packages', id, title);
  }
</script>

{#if game && edition}
  {const { repository, name } = $derived(game)}
  <Page title={edition.title} subtitle={playersText(edition.roles.length)}>
    {#snippet lead()}
      <IconButton icon={ArrowLeft} label="All games" onclick={() => go()} />
    {/snippet}
    {#snippet actions()}
      {#if repository !== null}
        <Button icon={RefreshCw} title="Ask {repository}" onclick={() => check(repository, game)}>
          Check for updates
        </Button>
      {/if}
      <IconButton
        icon={Download}
        label="Export the package"
        onclick={() => exportItem('packages', packageId)}
      />
      <IconButton icon={Trash} label="Remove the game" onclick={() => remove(game.title)} />
    {/snippet}

    {#if game.newerVersion !== null && repository !== null}
      <Banner text="A newer version is available: version {game.newerVersion}. Your matches stay on theirs.">
        <Button onclick={() => call('play:download', { repository, names: [name] })}>Update</Button>
      </Banner>
    {/if}
    <GameFacts {game} {edition} />
    <MatchList matches={matches.value?.filter((match) => match.packageId === game.id) ?? []} />

    {#snippet side()}
      <Seats roles={edition.roles} {settings} onchange={(changed) => (pickedSettings = changed)} />
      {#if game.editions.length > 1}
        <Select
          label="Version"
          value={edition.version}
          options={game.editions.toReversed().map(({ version }, i) => ({
            value: version,
            label: i === 0 ? `${version} (newest)` : `${version}`,
          }))}
          onchange={(version) => (pickedVersion = version)}
        />
      {/if}
      <Button kind="primary" large icon={Play} disabled={isStarting} onclick={start}>Start a match</Button>
    {/snippet}
  </Page>
{:else if game === null}
  <Gone what="game" />
{/if}
