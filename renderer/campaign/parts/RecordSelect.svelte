<!-- One out of some records, or none. Where there are very many, a search narrows them. -->
<script lang="ts">
  import { matcher } from '#shared/core/fold.ts';
  import { grouped } from '#shared/core/words.ts';
  import SearchField from '../../ui/SearchField.svelte';
  import Select from '../../ui/Select.svelte';

  interface Props {
    label: string;
    hideLabel?: boolean;
    records: readonly { id: number; name: string }[];
    /** What choosing none is called, if it can be chosen. */
    none?: string;
    value: number | null;
    onchange: (id: number | null) => unknown;
  }

  const MOST_OPTIONS = 200;
  const NONE = -1;

  const { records, none, value, onchange, ...rest }: Props = $props();
  let query = $state('');
  const options = $derived.by(() => {
    const matches = matcher(query);
    let room = MOST_OPTIONS;
    const shown = records.filter(({ id, name }) => id === value || (room > 0 && matches(name) && room-- > 0));
    return [
      ...(none ? [{ value: NONE, label: none }] : []),
      ...shown.map(({ id, name }) => ({ value: id, label: name })),
    ];
  });
</script>

<div>
  <Select {...rest} value={value ?? NONE} {options} onchange={(id) => onchange(id === NONE ? null : id)} />
  {#if records.length > MOST_OPTIONS || query}
    <SearchField label="Search all {grouped(records.length)}" bind:value={query} />
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-half);
    min-width: 0;
  }
</style>
