<!-- The search field, the switch between list and grid, and the filters. -->
<script lang="ts">
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import type { CardGame, FormatPool } from '#shared/cards/card-game.ts';
  import IconButton from '../ui/IconButton.svelte';
  import SearchField from '../ui/SearchField.svelte';
  import CardFilters from './CardFilters.svelte';
  import type { Filters } from './filters.ts';

  interface Props {
    game: CardGame;
    query: string;
    filters: Filters;
    isGrid: boolean;
    /** How many cards are found. */
    count: number;
    /** The format that the Legal chip asks for. */
    pool?: FormatPool | undefined;
    pools?: readonly FormatPool[] | undefined;
    /** Roles, or `owned`, for which the screen has controls of its own. */
    leavesOut?: readonly string[];
    onkeydown?: (event: KeyboardEvent) => void;
  }

  let {
    game,
    query = $bindable(),
    filters = $bindable(),
    isGrid = $bindable(),
    count,
    pool,
    pools,
    leavesOut,
    onkeydown,
  }: Props = $props();
</script>

<div class="controls">
  <div class="search">
    <SearchField
      autofocus
      label="Search cards"
      aria-controls="catalogue"
      spellcheck="false"
      bind:value={query}
      {onkeydown}
    />
    <IconButton
      icon={LayoutGrid}
      label="Show as a grid"
      aria-pressed={isGrid}
      onclick={() => (isGrid = !isGrid)}
    />
  </div>
  <CardFilters
    {game}
    {pool}
    pools={pools ?? game.pools}
    {filters}
    {count}
    {leavesOut}
    onchange={(chosen) => (filters = chosen)}
  />
</div>

<style>
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2) var(--space-2) var(--space-1);
  }
  .search {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-half);
  }
</style>
