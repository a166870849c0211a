<script lang="ts">
  import { counted } from '#shared/core/words.ts';
  import type { PlayFilter } from '#shared/history/filter.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { notifyWritten } from '../../core/notices.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Select from '../../ui/Select.svelte';
  import type { Names } from '../names.ts';
  import { formatPlayerCount } from '../wording.ts';
  import { drawYear } from './year-picture.ts';

  interface Props {
    /** Newest first. */
    years: readonly string[];
    filter: PlayFilter;
    names: Names;
    onclose: () => void;
  }

  const { years, filter, names, onclose }: Props = $props();
  let year = $derived(years[0] ?? '');
  const about = $derived(
    [
      ...(filter.players ?? []).map((id) => names.player(id).label),
      filter.game && names.game(filter.game).label,
      filter.location,
      filter.count && formatPlayerCount(filter.count),
    ]
      .filter(Boolean)
      .join(' · '),
  );
  const picture = new Live([], async () => {
    const shown = year;
    const statistics = await call('history:statistics', {
      ...filter,
      from: `${shown}-01-01`,
      to: `${shown}-12-31`,
    });
    return {
      name: `${shown} in review`,
      summary: `${counted(statistics.plays, 'play')} of ${counted(statistics.games.length, 'game')}`,
      png: await drawYear(shown, about, statistics, names),
    };
  });

  async function save(): Promise<void> {
    const written = picture.value && (await call('history:save-picture', picture.value));
    if (!written) return;
    notifyWritten('Saved', written);
    onclose();
  }
</script>

<Dialog --dialog-width="600px" title="Year in review" {onclose}>
  <div>
    {#if picture.value}
      <img
        src="data:image/png;base64,{picture.value.png}"
        alt="{picture.value.name}: {picture.value.summary}"
      />
    {/if}
  </div>
  {#snippet aside()}
    <Select
      hideLabel
      label="Year"
      value={year}
      options={years.map((value) => ({ value, label: value }))}
      onchange={(chosen) => (year = chosen)}
    />
  {/snippet}
  {#snippet actions()}
    <Button kind="primary" onclick={save}>Save as a picture</Button>
  {/snippet}
</Dialog>

<style>
  div {
    width: min(100%, (100vh - 240px) * 0.9);
    margin: auto;
    aspect-ratio: 0.9;
  }
  img {
    display: block;
    width: 100%;
    border-radius: var(--radius-l);
  }
</style>
