<script lang="ts" module>
  import type { Card } from '#shared/decks/card.ts';

  const FIELDS = { side: 'Side', culture: 'Culture', type: 'Type', set: 'Set' } as const;
  type Field = keyof typeof FIELDS;

  /** The value that each field must have. */
  export type Filters = Partial<Record<Field, string>>;

  export function passes(card: Card, filters: Filters): boolean {
    return (Object.keys(filters) as Field[]).every(
      (field) => !filters[field] || card[field] === filters[field],
    );
  }
</script>

<script lang="ts">
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import Select from '../ui/Select.svelte';

  interface Props {
    cards: CardIndex;
    filters: Filters;
  }

  let { cards, filters = $bindable() }: Props = $props();

  function optionsOf(field: Field): { value: string; label: string }[] {
    const values =
      field === 'set'
        ? cards.sets.map(({ id, name }) => ({ value: id, label: `${id} · ${name}` }))
        : [...new Set(cards.printings.map((card) => card[field]))]
            .filter(Boolean)
            .sort()
            .map((value) => ({ value, label: value }));
    return [{ value: '', label: `Any ${field}` }, ...values];
  }
</script>

<div>
  {#each Object.keys(FIELDS) as Field[] as field (field)}
    <Select
      hideLabel
      label={FIELDS[field]}
      value={filters[field] ?? ''}
      options={optionsOf(field)}
      onchange={(value) => (filters = { ...filters, [field]: value })}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-1);
    font-size: var(--text-s);
  }
</style>
