<!-- The four filters that are used most, a way to all the others, and a chip for each of those that is on. -->
<script lang="ts">
  import type { CardGame, FormatPool } from '#shared/cards/card-game.ts';
  import type { Field } from '#shared/cards/definition.ts';
  import { fieldTitle } from '#shared/cards/field-title.ts';
  import { searchOf } from '#shared/cards/search/card-search.ts';
  import { filterFields, quickFilters } from '#shared/cards/search/fields.ts';
  import Chip from '../ui/Chip.svelte';
  import Select from '../ui/Select.svelte';
  import { chosenIn, type Filters, labelOf, toggled } from './filters.ts';

  interface Props {
    game: CardGame;
    pool: FormatPool | undefined;
    pools: readonly FormatPool[];
    filters: Filters;
    /** How many cards pass. */
    count: number;
    /** Roles, or `owned`, for which the screen has controls of its own. */
    leavesOut?: readonly string[] | undefined;
    onchange: (filters: Filters) => void;
  }

  const SEVERAL = '\0';

  const { game, pool, pools, filters, count, leavesOut = [], onchange }: Props = $props();
  const quick = $derived(quickFilters(game, leavesOut));
  const legalIn = $derived(pools.find(({ code }) => code === filters.format?.[0]));
  const offered = $derived(legalIn ?? pool);
  const others = $derived(
    filterFields(game).filter((field) => chosenIn(filters, field.key).length > Number(quick.includes(field))),
  );
  let showsAll = $state(false);

  function optionsOf(field: Field): { value: string; label: string }[] {
    const chosen = chosenIn(filters, field.key).length;
    const name = fieldTitle(field)
      .toLowerCase()
      .replace(/^main /, '');
    return [
      { value: '', label: `Any ${name}` },
      ...(chosen > 1 ? [{ value: SEVERAL, label: `${fieldTitle(field)}: ${chosen} chosen` }] : []),
      ...searchOf(game)
        .valuesOf(field)
        .map((value) => ({ value, label: labelOf(field, value, game) })),
    ];
  }
</script>

<div class="quick">
  {#each quick as field (field.key)}
    {const chosen = $derived(chosenIn(filters, field.key))}
    <Select
      hideLabel
      label={fieldTitle(field)}
      value={chosen.length > 1 ? SEVERAL : (chosen[0] ?? '')}
      options={optionsOf(field)}
      onchange={(value) => onchange({ ...filters, [field.key]: value ? [value] : [] })}
    />
  {/each}
</div>
<div class="chips">
  {#if offered}
    <Chip
      label={legalIn ? `Legal in ${legalIn.name}` : 'Legal'}
      title="Only cards that are played in {offered.name}"
      pressed={legalIn !== undefined}
      onclick={() => onchange({ ...filters, format: legalIn ? [] : [offered.code] })}
    />
  {/if}
  {#if !leavesOut.includes('owned')}<Chip
      label="Owned"
      pressed={Boolean(filters.owned?.length)}
      onclick={() => onchange(toggled(filters, 'owned', '1-'))}
    />{/if}
  {#each others as field (field.key)}
    <Chip
      pressed
      label="{fieldTitle(field)}: {chosenIn(filters, field.key).join(', ')}"
      onclick={() => onchange({ ...filters, [field.key]: [] })}
    />
  {/each}
  <button type="button" onclick={() => (showsAll = true)}>All filters…</button>
</div>

{#if showsAll}
  {#await import('./FilterDialog.svelte') then { default: FilterDialog }}
    <FilterDialog {game} {filters} {count} {onchange} onclose={() => (showsAll = false)} />
  {/await}
{/if}

<style>
  .quick {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-1) var(--space-half);
    font-size: var(--text-s);
  }
  @container (width > 480px) {
    .quick {
      grid-template-columns: repeat(4, 1fr);
    }
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-half);
  }
  button {
    height: 24px;
    margin-left: auto;
    border-radius: var(--radius);
    color: var(--accent);
    font-size: var(--text-s);
    font-weight: 550;
  }
</style>
