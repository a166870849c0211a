<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon.ts';

  interface Props {
    icon: Icon;
    title: string;
    /** The next step, in words. */
    text: string;
    /** The next step, as buttons. */
    children?: Snippet;
  }

  const { icon: Glyph, title, text, children }: Props = $props();
</script>

<div class="empty">
  <span class="glyph"><Glyph size={32} strokeWidth={1.5} /></span>
  <h2>{title}</h2>
  <p>{text}</p>
  {#if children}<div class="actions">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    max-width: 400px;
    margin: auto;
    padding: var(--space-3);
    text-align: center;
  }
  .glyph {
    display: grid;
    place-items: center;
    width: 72px;
    height: 72px;
    margin-bottom: var(--space-1);
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
  }
  p {
    color: var(--ink-soft);
  }
  .actions {
    display: flex;
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
</style>
