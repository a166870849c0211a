<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { VList } from 'virtua/svelte';
  import type { ImportMatch } from '#shared/calls/games.ts';
  import { counted } from '#shared/core/words.ts';
  import Select from '../../ui/Select.svelte';

  interface Props {
    noun: string;
    matches: ImportMatch[];
    /** The library's. */
    known: { id: string; name: string }[];
    chosen: Partial<Record<string, string | null>>;
    onchoose: (key: string, id: string | null) => void;
  }

  const REASONS = {
    earlier: 'As before',
    'bgg-id': 'Same BGG number',
    name: 'Same name',
    choice: 'Your choice',
  };
  const ROW_HEIGHT = 44;

  const { noun, matches, known, chosen, onchoose }: Props = $props();
  const options = $derived([
    { value: '', label: `A new ${noun}` },
    ...known.map(({ id, name }) => ({ value: id, label: name })),
  ]);

  /** What was matched before may have left the lists since, for the Bin. */
  function optionsFor({ target }: ImportMatch): typeof options {
    return !target || known.some(({ id }) => id === target.id)
      ? options
      : [...options, { value: target.id, label: target.name }];
  }
</script>

<div class="list" style:height="min({matches.length * ROW_HEIGHT}px, 38vh)">
  <VList data={matches} itemSize={ROW_HEIGHT} getKey={({ key }) => key}>
    {#snippet children(match)}
      <div class="match" style:height="{ROW_HEIGHT}px">
        <b class="one-line" title={match.name}>{match.name}</b>
        <span class="soft figures">{match.plays > 0 ? counted(match.plays, 'play') : ''}</span>
        <ArrowRight size={14} />
        <Select
          hideLabel
          label="{match.name} is"
          value={(match.key in chosen ? chosen[match.key] : match.target?.id) ?? ''}
          options={optionsFor(match)}
          onchange={(id) => onchoose(match.key, id || null)}
        />
        <span class="soft one-line">{match.by ? REASONS[match.by] : ''}</span>
      </div>
    {/snippet}
  </VList>
</div>

<style>
  .match {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 84px auto minmax(0, 1fr) 120px;
    align-items: center;
    gap: 12px;
    border-bottom: 1px solid var(--line);
  }
  .figures {
    text-align: right;
    white-space: nowrap;
  }
  b {
    font-weight: 550;
  }
</style>
