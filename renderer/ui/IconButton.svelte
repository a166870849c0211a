<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon.ts';

  interface Props extends HTMLButtonAttributes {
    icon: Icon;
    label: string;
    small?: boolean;
  }

  const { icon: Glyph, label, small = false, ...rest }: Props = $props();
</script>

<button type="button" class={{ small }} aria-label={label} title={label} {...rest}>
  <Glyph size={small ? 14 : 17} />
</button>

<style>
  button {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--control);
    height: var(--control);
    border-radius: var(--radius);
    color: var(--ink-soft);
    transition: background var(--quick);
  }
  .small {
    width: 24px;
    height: 24px;
  }
  button:hover:enabled {
    background: var(--hover);
    color: var(--ink);
  }
  button[aria-pressed='true'],
  button[aria-pressed='true']:hover:enabled {
    background: var(--accent);
    color: var(--on-accent);
  }
  button:disabled {
    opacity: 0.35;
  }
</style>
