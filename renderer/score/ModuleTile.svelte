<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { ModuleSummary } from '#shared/calls/score.ts';
  import { sum } from '#shared/core/numbers.ts';
  import { MOST_PLAYERS } from '#shared/score/sheet.ts';
  import Button from '../ui/Button.svelte';

  interface Props {
    module: ModuleSummary;
    onstart: () => void;
  }

  const { module, onstart }: Props = $props();
  /** Any of the players' colours, but always the same one for a game. */
  const tone = $derived(
    `seat-${1 + (sum(Array.from(module.name, (letter) => letter.charCodeAt(0))) % MOST_PLAYERS)}`,
  );
</script>

<div class="tile" data-tone={tone}>
  <h2>{module.name}</h2>
  <div class="foot">
    <span class="soft one-line" title={module.author}>{module.author}</span>
    <Button icon={Plus} aria-label="New game of {module.name}" onclick={onstart}>New game</Button>
  </div>
</div>

<style>
  .tile {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    height: 100%;
    overflow: hidden;
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  h2 {
    display: grid;
    place-items: center;
    min-height: 96px;
    padding: var(--space-2);
    outline: 1px solid rgb(255 255 255 / 30%);
    outline-offset: -9px;
    background: var(--tone);
    color: #fff;
    font-size: 1.375rem;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .foot {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-1) var(--space-1) 12px;
  }
</style>
