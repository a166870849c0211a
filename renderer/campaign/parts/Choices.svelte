<!-- Any number out of some records. -->
<script lang="ts">
  import Checkbox from '../../ui/Checkbox.svelte';

  interface Props {
    label: string;
    records: readonly { id: number; name: string }[];
    ids: readonly number[];
    onchange: (ids: number[]) => void;
  }

  const { label, records, ids, onchange }: Props = $props();
</script>

<div role="group" aria-label={label}>
  <p class="eyebrow" aria-hidden="true">{label}</p>
  {#each records as { id, name } (id)}
    <Checkbox
      label={name}
      checked={ids.includes(id)}
      onchange={(isOn) => onchange(isOn ? [...ids, id] : ids.filter((other) => other !== id))}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(152px, 1fr));
  }
  p {
    grid-column: 1 / -1;
    margin-bottom: var(--space-half);
  }
</style>
