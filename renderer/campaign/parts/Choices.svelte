<!-- Any number out of some records. -->
<script lang="ts">
  import { matcher } from '#shared/core/fold.ts';
  import { grouped } from '#shared/core/words.ts';
  import Checkbox from '../../ui/Checkbox.svelte';
  import SearchField from '../../ui/SearchField.svelte';
  import LongList from './LongList.svelte';

  interface Named {
    id: number;
    name: string;
  }

  interface Props {
    label: string;
    records: Named[];
    ids: readonly number[];
    onchange: (ids: number[]) => void;
  }

  const MOST_IN_A_GRID = 40;

  const { label, records, ids, onchange }: Props = $props();
  let query = $state('');
  const found = $derived.by(() => {
    const matches = matcher(query);
    return records.filter(({ name }) => matches(name));
  });
</script>

{#snippet choice({ id, name }: Named)}
  <Checkbox
    label={name}
    checked={ids.includes(id)}
    onchange={(isOn) => onchange(isOn ? [...ids, id] : ids.filter((other) => other !== id))}
  />
{/snippet}

<div role="group" aria-label={label} class={{ isLong: records.length > MOST_IN_A_GRID }}>
  {#if records.length > MOST_IN_A_GRID}
    <p class="eyebrow">{label}: {grouped(ids.length)} chosen</p>
    <SearchField label="Search by name" bind:value={query} />
    <LongList {label} items={found} keyOf={({ id }) => id} row={choice} />
  {:else}
    <p class="eyebrow" aria-hidden="true">{label}</p>
    {#each records as record (record.id)}{@render choice(record)}{/each}
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(152px, 1fr));
  }
  .isLong {
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-half);
    --long-list-height: 208px;
  }
  p {
    grid-column: 1 / -1;
    margin-bottom: var(--space-half);
  }
</style>
