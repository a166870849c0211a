<!-- A list as tall as its rows. A long one scrolls by itself instead, and makes only the rows that are in sight. -->
<script lang="ts" generics="Item">
  import { type Snippet, untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';

  interface Props {
    label: string;
    items: Item[];
    keyOf: (item: Item) => string | number;
    /** The row to scroll to, whenever it becomes another. */
    shownKey?: string | number;
    row: Snippet<[Item]>;
  }

  const MOST_PLAIN_ROWS = 40;
  const USUAL_ROW_HEIGHT = 52;

  const { label, items, keyOf, shownKey, row }: Props = $props();
  const wanted = $derived(shownKey);
  let plain = $state<HTMLElement>();
  let virtual = $state<VListHandle>();

  $effect(() => {
    if (wanted === undefined) return;
    untrack(() => {
      const index = items.findIndex((item) => keyOf(item) === wanted);
      plain?.children[index]?.scrollIntoView({ block: 'nearest' });
      if (index !== -1) virtual?.scrollToIndex(index, { align: 'nearest' });
    });
  });
</script>

{#if items.length > MOST_PLAIN_ROWS}
  <div>
    <VList
      bind:this={virtual}
      data={items}
      getKey={keyOf}
      itemSize={USUAL_ROW_HEIGHT}
      bufferSize={USUAL_ROW_HEIGHT}
      role="list"
      aria-label={label}
      tabindex={0}
    >
      {#snippet children(item)}<div role="listitem" data-row>{@render row(item)}</div>{/snippet}
    </VList>
  </div>
{:else if items.length > 0}
  <ul bind:this={plain} aria-label={label}>
    {#each items as item (keyOf(item))}<li>{@render row(item)}</li>{/each}
  </ul>
{/if}

<style>
  div:not([role]) {
    flex: none;
    height: var(--long-list-height, 40vh);
  }
</style>
