<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';
  import { toneOfGame } from '../library/players/colours.ts';

  interface Props {
    name: string;
    detail: string | undefined;
    onstart: () => void;
    /** Further actions. */
    children?: Snippet;
  }

  const { name, detail, onstart, children }: Props = $props();
</script>

<li class="tile" data-tone={toneOfGame(name)}>
  <div class="face">
    <h3>{name}</h3>
    {#if detail}<p class="one-line" title={detail}>{detail}</p>{/if}
  </div>
  <div class="foot">
    <Button icon={Plus} aria-label="New game of {name}" onclick={onstart}>New game</Button>
    {@render children?.()}
  </div>
</li>

<style>
  .tile {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    overflow: hidden;
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .face {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: 80px;
    padding: var(--space-2);
    outline: 1px solid rgb(255 255 255 / 30%);
    outline-offset: -9px;
    background: var(--tone);
    color: #fff;
    text-align: center;
  }
  h3 {
    color: inherit;
    font-size: 1.25rem;
    overflow-wrap: anywhere;
  }
  p {
    font-size: var(--text-s);
  }
  .foot {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
    padding: var(--space-1);
  }
</style>
