<!-- A list that grows with its content, and shows a long one a part at a time. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';

  interface Props {
    items: readonly Item[];
    row: Snippet<[Item]>;
  }

  const AT_A_TIME = 100;

  const { items, row }: Props = $props();
  let shown = $state(AT_A_TIME);
</script>

<div>
  <ul>
    {#each items.slice(0, shown) as item, index (index)}
      <li>{@render row(item)}</li>
    {/each}
  </ul>
  {#if items.length > shown}
    <Button kind="quiet" onclick={() => (shown += AT_A_TIME)}>Show more ({items.length - shown} left)</Button>
  {/if}
</div>
