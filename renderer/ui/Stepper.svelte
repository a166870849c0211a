<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { parseInteger } from '#shared/core/numbers.ts';
  import IconButton from './IconButton.svelte';

  interface Props {
    label: string;
    value: number;
    min?: number;
    max?: number;
    onchange: (value: number) => void;
  }

  const { label, value, min = 0, max = 9999, onchange }: Props = $props();

  function set(wanted: number | null): void {
    if (wanted !== null && wanted !== value && wanted >= min && wanted <= max) onchange(wanted);
  }

  function stepByArrows(event: KeyboardEvent): void {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    set(value + step);
  }
</script>

<div class="field">
  <IconButton
    small
    icon={Minus}
    label="{label}: one less"
    tabindex={-1}
    disabled={value <= min}
    onclick={() => set(value - 1)}
  />
  <input
    class={['figures', { none: value === 0 }]}
    role="spinbutton"
    inputmode="numeric"
    aria-label={label}
    aria-valuenow={value}
    aria-valuemin={min}
    aria-valuemax={max}
    {value}
    onfocus={({ currentTarget }) => currentTarget.select()}
    oninput={({ currentTarget }) => set(parseInteger(currentTarget.value))}
    onblur={({ currentTarget }) => (currentTarget.value = String(value))}
    onkeydown={stepByArrows}
  />
  <IconButton
    small
    icon={Plus}
    label="{label}: one more"
    tabindex={-1}
    disabled={value >= max}
    onclick={() => set(value + 1)}
  />
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    align-items: center;
    padding: 0 3px;
  }
  input {
    width: 40px;
    height: 24px;
    padding: 0;
    border: 0;
    border-radius: 4px;
    background: none;
    font-weight: 650;
    text-align: center;
  }
  .none {
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
