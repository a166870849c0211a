<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import type { GameBox } from '#shared/library/game.ts';
  import Cover from '../library/games/Cover.svelte';
  import Button from '../ui/Button.svelte';

  interface Props {
    name: string;
    detail: string | undefined;
    /** The game on the shelf that it scores. */
    box?: GameBox | null;
    onstart: () => void;
    /** Further actions. */
    children?: Snippet;
  }

  const { name, detail, box, onstart, children }: Props = $props();
</script>

<li class="tile">
  <Cover small game={box ?? { title: name, cover: null }} />
  <div class="words">
    <h3>{name}</h3>
    {#if detail}<p class="soft one-line" title={detail}>{detail}</p>{/if}
    <div class="foot">
      <Button icon={Plus} aria-label="New sheet for {name}" onclick={onstart}>New sheet</Button>
      {@render children?.()}
    </div>
  </div>
</li>

<style>
  .tile {
    --cover: 72px;
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 12px var(--space-half) 12px 12px;
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-self: stretch;
    min-width: 0;
  }
  h3 {
    overflow-wrap: anywhere;
  }
  .foot {
    --control: 28px;
    display: flex;
    justify-content: space-between;
    margin-top: auto;
    padding-top: var(--space-half);
    font-size: var(--text-s);
  }
</style>
