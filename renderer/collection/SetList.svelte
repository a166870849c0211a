<script lang="ts">
  import type { Catalogue, CatalogueCard } from '#shared/core/catalogue.ts';

  interface Props {
    catalogue: Catalogue;
    counts: Partial<Record<string, number>>;
    /** Null for every set. */
    chosen: string | null;
  }

  let { catalogue, counts, chosen = $bindable() }: Props = $props();
  const bySet = $derived(Map.groupBy(catalogue.cards, ({ set }) => set));
</script>

{#snippet line(id: string | null, name: string, cards: readonly CatalogueCard[])}
  {const owned = $derived(cards.filter((card) => counts[card.id]).length)}
  <button type="button" aria-pressed={chosen === id} onclick={() => (chosen = id)}>
    <span class="one-line">{name}</span>
    <span class="soft figures">{owned}/{cards.length}</span>
  </button>
{/snippet}

<div>
  <h2 class="eyebrow">Sets</h2>
  {@render line(null, 'Every set', catalogue.cards)}
  {#each catalogue.sets as { id, name } (id)}
    {@render line(id, name, bySet.get(id) ?? [])}
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    margin: 0 calc(-1 * var(--space-1));
  }
  h2 {
    padding: 0 var(--space-1) var(--space-1);
  }
  button {
    display: flex;
    justify-content: space-between;
    gap: var(--space-1);
    padding: var(--space-half) var(--space-1);
    border-radius: var(--radius);
    font-size: var(--text-s);
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-pressed='true'] {
    background: var(--surface);
    box-shadow: inset 3px 0 var(--accent);
    font-weight: 600;
  }
</style>
