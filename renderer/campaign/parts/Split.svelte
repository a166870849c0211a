<!-- A view's own matter, and beside it the details of what is picked. Each scrolls by itself. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { FRAMES_TO_FILL_A_LIST } from '../../core/frames.ts';
  import Later from './Later.svelte';

  interface Props {
    side: Snippet;
    children: Snippet;
  }

  const { side, children }: Props = $props();
</script>

<div class="split">
  <div>{@render children()}</div>
  <div>
    <Later frames={FRAMES_TO_FILL_A_LIST}>{@render side()}</Later>
  </div>
</div>

<style>
  .split {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) var(--side, clamp(272px, 30%, 400px));
    gap: var(--space-2);
    min-height: 0;
  }
  .split > div {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    margin: -3px calc(-1 * var(--space-1)) -3px -3px;
    padding: 3px var(--space-1) 3px 3px;
    overflow-y: auto;
  }
  @container (width < 640px) {
    .split {
      flex: none;
      grid-template: minmax(360px, auto) auto / minmax(0, 1fr);
    }
  }
</style>
