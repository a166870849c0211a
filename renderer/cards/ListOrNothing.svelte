<!-- While nothing is found, the last rows stay out of sight. Making them anew would hold up the key that finds something. -->
<script lang="ts" generics="Items extends { length: number }">
  import type { Snippet } from 'svelte';

  interface Props {
    id?: string;
    items: Items;
    list: Snippet<[Items]>;
    /** What is said when there are no items. */
    children: Snippet;
  }

  const { id, items, list, children }: Props = $props();
  const isEmpty = $derived(items.length === 0);
  let last: Items | undefined;
  const shown = $derived.by(() => {
    if (!isEmpty) last = items;
    return last;
  });
</script>

<div {id} class="both">
  {#if shown}<div class="list" inert={isEmpty}>{@render list(shown)}</div>{/if}
  {#if isEmpty}<div class="nothing">{@render children()}</div>{/if}
</div>

<style>
  .both {
    position: relative;
  }
  .list,
  .nothing {
    position: absolute;
    inset: 0;
    display: flex;
  }
  .list[inert] {
    visibility: hidden;
  }
  .nothing {
    overflow: auto;
  }
</style>
