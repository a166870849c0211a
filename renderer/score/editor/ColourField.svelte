<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Colour } from '#shared/score/module.ts';
  import IconButton from '../../ui/IconButton.svelte';

  interface Props {
    label: string;
    value: Colour | undefined;
    onchange: (value: Colour | undefined) => void;
  }

  const { label, value, onchange }: Props = $props();
  const hex = $derived(
    `#${(value?.slice(0, 3) ?? [128, 128, 128]).map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`,
  );

  function pick(picked: string): void {
    const part = (at: number): number => parseInt(picked.slice(at, at + 2), 16);
    onchange([part(1), part(3), part(5), 255]);
  }
</script>

<div>
  <label><input type="color" class={{ none: !value }} bind:value={() => hex, pick} /> {label}</label>
  {#if value}<IconButton
      small
      icon={X}
      label="No {label.toLowerCase()}"
      onclick={() => onchange(undefined)}
    />{/if}
</div>

<style>
  div,
  label {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  input {
    width: 28px;
    height: 28px;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }
  .none {
    opacity: 0.35;
  }
</style>
