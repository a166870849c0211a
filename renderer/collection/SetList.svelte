<!-- How complete each set is. Choosing one narrows the list to it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CardLookup } from '#shared/collection/card-lookup.ts';
  import { matcher } from '#shared/core/fold.ts';
  import { grouped } from '#shared/core/words.ts';
  import Button from '../ui/Button.svelte';
  import TextField from '../ui/TextField.svelte';
  import SideGroup from './SideGroup.svelte';
  import SideLine from './SideLine.svelte';
  import type { Totals } from './totals.svelte.ts';
  import { AS_TYPED } from './views.ts';

  interface Props {
    lookup: CardLookup;
    totals: Totals;
    showsCompletion: boolean;
    /** Null for every set. */
    chosen: string | null;
    onedit: () => void;
  }

  const MOST_SETS = 40;

  let { lookup, totals, showsCompletion, chosen = $bindable(), onedit }: Props = $props();
  let query = $state('');
  const { sets, cards, isOwn } = $derived(lookup.catalogue);
  const counts = $derived(totals.bySet(lookup));
  const needed = $derived.by(() => {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it never changes once made
    const bySet = new Map<string | null, number>();
    for (const card of cards)
      if (!card.isExtra) for (const set of [null, ...card.sets]) bySet.set(set, (bySet.get(set) ?? 0) + 1);
    return bySet;
  });
  /** Of very many sets, those with the most cards owned come first. They keep their places as cards are added. */
  const inOrder = $derived.by(() => {
    if (sets.length <= MOST_SETS) return sets;
    const { owned } = untrack(() => counts);
    return sets.toSorted((a, b) => (owned.get(b.id) ?? 0) - (owned.get(a.id) ?? 0));
  });
  const found = $derived.by(() => {
    const matches = matcher(query);
    return inOrder.filter(({ id, name }) => matches(`${id} ${name}`));
  });
</script>

{#snippet line(id: string | null, name: string)}
  {const [owned, all] = $derived([counts.owned.get(id) ?? 0, needed.get(id) ?? 0])}
  <SideLine
    {name}
    aside={showsCompletion ? `${grouped(owned)}/${grouped(all)}` : grouped(owned)}
    share={showsCompletion ? owned / (all || 1) : undefined}
    isChosen={chosen === id}
    onclick={() => (chosen = id)}
  />
{/snippet}

<SideGroup title="Sets">
  {#snippet actions()}
    {#if isOwn}<Button kind="quiet" onclick={onedit}>Edit the catalogue</Button>{/if}
  {/snippet}
  {#if sets.length > MOST_SETS}
    <div><TextField hideLabel label="Find a set" placeholder="Find a set" bind:value={query} /></div>
  {/if}
  {@render line(null, 'Every set')}
  {#if counts.typed > 0 || chosen === AS_TYPED}
    <SideLine
      name="Kept as typed"
      aside={grouped(counts.typed)}
      isChosen={chosen === AS_TYPED}
      onclick={() => (chosen = AS_TYPED)}
    />
  {/if}
  {#each found.slice(0, MOST_SETS) as { id, name } (id)}
    {@render line(id, /^V?\d+$/.test(id) && id !== name ? `${id} · ${name}` : name)}
  {/each}
  {#if found.length > MOST_SETS}<p class="soft">
      Type a name to find the other {grouped(found.length - MOST_SETS)}.
    </p>{/if}
</SideGroup>

<style>
  div,
  p {
    padding: var(--space-half) var(--space-1);
  }
</style>
