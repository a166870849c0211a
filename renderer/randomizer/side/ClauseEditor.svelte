<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { GameOutline } from '#shared/calls/randomizer.ts';
  import { compareText } from '#shared/core/words.ts';
  import type { GameCard } from '#shared/randomizer/game.ts';
  import { type Clause, type Field, plainPrice, valuesOf } from '#shared/randomizer/rule.ts';
  import { passes } from '#shared/randomizer/setup/setup.ts';
  import { comparePrices } from '#shared/randomizer/sort.ts';
  import Checkbox from '../../ui/Checkbox.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Select from '../../ui/Select.svelte';
  import { toggled } from '../table.ts';

  interface Props {
    game: GameOutline;
    cards: readonly GameCard[];
    clause: Clause;
    onchange: (clause: Clause) => void;
    onremove: (() => void) | undefined;
  }

  const FIELDS: { value: Field; label: string }[] = [
    { value: 'price', label: 'Price' },
    { value: 'expansion', label: 'Box' },
    { value: 'tag', label: 'Tag' },
    { value: 'type', label: 'Type' },
    { value: 'kind', label: 'Kind' },
  ];
  const SENSES = [
    { value: 'is', label: 'is any of' },
    { value: 'not', label: 'is none of' },
  ];

  const { game, cards, clause, onchange, onremove }: Props = $props();

  /** They turn up by chance, so a rule cannot ask for them. */
  const shuffledIn = $derived(
    game.steps.filter(({ kind }) => kind === 'shuffle').map(({ from }) => passes(from)),
  );

  function choicesFor(field: Field): { id: string; title: string }[] {
    if (field === 'expansion') return game.expansions;
    const isOffered = (card: GameCard): boolean =>
      card.kind === 'main' || (field === 'kind' && !shuffledIn.some((test) => test(card)));
    const values = cards.filter(isOffered).flatMap((card) => valuesOf(card, field));
    const plain = field === 'price' ? values.map((price) => String(plainPrice(price) ?? price)) : values;
    const own = field === clause.field ? clause.values : [];
    return [...new Set([...plain, ...own])]
      .filter(Boolean)
      .sort(field === 'price' ? comparePrices : compareText)
      .map((id) => ({ id, title: id }));
  }

  const fields = $derived(
    FIELDS.filter(
      ({ value }) => value === clause.field || choicesFor(value).length > Number(value === 'kind'),
    ),
  );
</script>

<div class="head">
  whose
  <Select
    hideLabel
    label="Field"
    value={clause.field}
    options={fields}
    onchange={(field) => onchange({ ...clause, field, values: [] })}
  />
  <Select
    hideLabel
    label="Match"
    value={clause.negated ? 'not' : 'is'}
    options={SENSES}
    onchange={(sense) => onchange({ ...clause, negated: sense === 'not' })}
  />
  {#if onremove}<IconButton icon={X} label="Remove this condition" onclick={onremove} />{/if}
</div>
<div class="values {clause.field}">
  {#each choicesFor(clause.field) as { id, title } (id)}
    <Checkbox
      label={title}
      checked={clause.values.includes(id)}
      onchange={(isOn) => onchange({ ...clause, values: toggled(clause.values, [id], isOn) })}
    />
  {/each}
</div>

<style>
  .head {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  .values {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--least, 120px), 1fr));
    max-height: 216px;
    margin: 0 calc(-1 * var(--space-1));
    overflow-y: auto;
    font-size: var(--text-s);
  }
  .price {
    --least: 72px;
  }
  .expansion {
    --least: 220px;
  }
</style>
