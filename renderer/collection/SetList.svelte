<!-- How complete each set is. Choosing one narrows the list to it. -->
<script lang="ts">
  import type { Catalogue, CatalogueCard } from '#shared/core/catalogue.ts';
  import { grouped } from '#shared/core/words.ts';
  import Button from '../ui/Button.svelte';
  import { AS_TYPED, type Held } from './lines.ts';
  import SideGroup from './SideGroup.svelte';
  import SideLine from './SideLine.svelte';

  interface Props {
    catalogue: Catalogue;
    held: Held;
    typedCount: number;
    /** Null for every set. */
    chosen: string | null;
    onedit: () => void;
  }

  let { catalogue, held, typedCount, chosen = $bindable(), onedit }: Props = $props();
  const needed = $derived(catalogue.cards.filter(({ isExtra }) => !isExtra));
  const bySet = $derived(
    Map.groupBy(
      needed.flatMap((card) => card.sets.map((set) => ({ set, id: card.id }))),
      ({ set }) => set,
    ),
  );
</script>

{#snippet line(id: string | null, name: string, cards: readonly Pick<CatalogueCard, 'id'>[])}
  {const owned = $derived(cards.filter((card) => held[card.id]?.copies).length)}
  <SideLine
    {name}
    aside="{grouped(owned)}/{grouped(cards.length)}"
    share={owned / (cards.length || 1)}
    isChosen={chosen === id}
    onclick={() => (chosen = id)}
  />
{/snippet}

<SideGroup title="Sets">
  {#snippet actions()}
    {#if catalogue.isOwn}<Button kind="quiet" onclick={onedit}>Edit the catalogue</Button>{/if}
  {/snippet}
  {@render line(null, 'Every set', needed)}
  {#if typedCount > 0 || chosen === AS_TYPED}
    <SideLine
      name="Kept as typed"
      aside={grouped(typedCount)}
      isChosen={chosen === AS_TYPED}
      onclick={() => (chosen = AS_TYPED)}
    />
  {/if}
  {#each catalogue.sets as { id, name } (id)}
    {@render line(id, /^V?\d+$/.test(id) && id !== name ? `${id} · ${name}` : name, bySet.get(id) ?? [])}
  {/each}
</SideGroup>
