<!-- The package's own board for as long as it works, and otherwise the automatic one. -->
<script lang="ts">
  import { listed } from '#shared/core/words.ts';
  import Banner from '../../ui/Banner.svelte';
  import Button from '../../ui/Button.svelte';
  import type { MatchState } from '../match/match-state.svelte.ts';
  import AutomaticBoard from './AutomaticBoard.svelte';
  import GuestBoard, { type Trouble } from './GuestBoard.svelte';

  interface Props {
    table: MatchState;
  }

  const { table }: Props = $props();
  let trouble = $state.raw<Trouble | { kind: 'closed' } | null>(null);
  let isWantedAnyway = $state(false);
  const missing = $derived(table.match.missingPictures);
  const lacksPictures = $derived(missing.length > 0 && !isWantedAnyway);
  const isAutomatic = $derived(
    table.match.edition.resources.stylesheet === undefined ||
      lacksPictures ||
      trouble?.kind === 'stylesheet' ||
      trouble?.kind === 'closed',
  );
</script>

{#if lacksPictures}
  <Banner
    text="The package lacks its board’s pictures ({listed(
      missing,
      2,
    )}), so this is the automatic board. Import its whole repository to get them."
  >
    <Button onclick={() => (isWantedAnyway = true)}>Show it without them</Button>
  </Banner>
{:else if trouble?.kind === 'stuck'}
  <Banner text="The package’s board has stopped responding.">
    <Button onclick={() => (trouble = { kind: 'closed' })}>Close the board</Button>
  </Banner>
{:else if trouble?.kind === 'script'}
  <Banner text="The package’s script failed, so pick your moves from the list. {trouble.cause}">
    <Button onclick={() => (trouble = { kind: 'closed' })}>Use the automatic board</Button>
  </Banner>
{:else if trouble}
  <Banner
    text={trouble.kind === 'closed'
      ? 'The package’s board is closed, so this is the automatic one.'
      : `The package’s stylesheet failed, so this is the automatic board. ${trouble.cause}`}
  >
    <Button onclick={() => (trouble = null)}>Try it again</Button>
  </Banner>
{/if}

{#if isAutomatic}
  <AutomaticBoard {table} />
{:else}
  {#key missing.length}<GuestBoard {table} ontrouble={(found) => (trouble = found)} />{/key}
{/if}
