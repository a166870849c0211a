<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon.ts';

  interface Props extends HTMLButtonAttributes {
    kind?: 'primary' | 'plain' | 'quiet';
    large?: boolean;
    icon?: Icon;
    children: Snippet;
  }

  const { kind = 'plain', large = false, icon: Glyph, children, ...rest }: Props = $props();
</script>

<button type="button" class={[kind, { large }]} {...rest}>
  {#if Glyph}<Glyph size={large ? 20 : 16} />{/if}
  {@render children()}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    height: var(--control);
    padding: 0 12px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-weight: 550;
    white-space: nowrap;
    transition: background var(--quick);
  }
  .large {
    height: 40px;
    padding: 0 var(--space-3);
    font-size: 1rem;
  }
  .plain {
    border-color: var(--line-strong);
    background: var(--surface);
  }
  .quiet {
    padding: 0 var(--space-1);
    color: var(--accent);
  }
  .primary {
    background: var(--accent);
    color: var(--on-accent);
  }
  button:hover:enabled {
    background: var(--accent-wash);
  }
  .primary:hover:enabled {
    background: var(--accent-hover);
  }
  button:disabled {
    opacity: 0.45;
  }
</style>
