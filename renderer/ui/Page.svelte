<!-- The frame of a screen: a title with its actions, the content, and options in a panel at the side. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    subtitle?: string;
    /** Stands before the title, such as a way back. */
    lead?: Snippet;
    actions?: Snippet;
    side?: Snippet;
    children: Snippet;
  }

  const { title, subtitle, lead, actions, side, children }: Props = $props();
</script>

<svelte:head><title>{title} – Sideboard</title></svelte:head>

<div class="page">
  <div class="middle">
    <header>
      {@render lead?.()}
      <div class="titles">
        <h1 class="one-line">{title}</h1>
        {#if subtitle}<p class="soft">{subtitle}</p>{/if}
      </div>
      <div class="actions">{@render actions?.()}</div>
    </header>
    <div class="content">{@render children()}</div>
  </div>
  {#if side}<section class="side" aria-label="Options">{@render side()}</section>{/if}
</div>

<style>
  .page {
    display: flex;
    height: 100%;
  }
  .middle {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 320px;
  }
  header,
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
  }
  /* Positioned, so that a change beside it does not paint it anew. */
  header {
    position: relative;
    min-height: 88px;
    padding: var(--space-2) var(--space-3);
  }
  .titles {
    flex: 1 1 120px;
    min-width: 0;
  }
  h1 {
    line-height: 1.3;
  }
  .content {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-3);
    min-height: 0;
    padding: var(--space-half) var(--space-3) var(--space-3);
    overflow: auto;
  }
  .side {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    width: clamp(244px, 21vw, 304px);
    padding: var(--space-3) var(--space-2);
    overflow-y: auto;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
</style>
