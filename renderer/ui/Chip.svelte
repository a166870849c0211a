<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    label: string;
    pressed: boolean;
  }

  const { label, pressed, ...rest }: Props = $props();
</script>

<button type="button" class="one-line" aria-pressed={pressed} {...rest}>{label}</button>

<style>
  button {
    min-width: 28px;
    max-width: 100%;
    height: 24px;
    padding: 0 var(--space-1);
    border: 1px solid var(--line-strong);
    border-radius: 12px;
    background: var(--surface);
    font-size: var(--text-xs);
    font-weight: 500;
    text-align: center;
  }
  button:hover {
    background: var(--accent-wash);
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
