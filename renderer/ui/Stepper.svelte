<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { parseInteger } from '#shared/core/numbers.ts';
  import { newRun } from '../core/typing.ts';
  import IconButton from './IconButton.svelte';

  interface Props {
    label: string;
    value: number;
    min?: number;
    max?: number;
    /** `run` is set while the number is being typed, for the step of Undo. */
    onchange: (value: number, run?: string) => void;
  }

  const { label, value, min = 0, max = 9999, onchange }: Props = $props();

  let run = newRun();

  function set(wanted: number | null, typing?: string): void {
    if (wanted !== null && wanted !== value && wanted >= min && wanted <= max) onchange(wanted, typing);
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
    data-repeats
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
    onfocus={({ currentTarget }) => {
      run = newRun();
      currentTarget.select();
    }}
    oninput={({ currentTarget }) => set(parseInteger(currentTarget.value), run)}
    onblur={({ currentTarget }) => (currentTarget.value = String(value))}
    onkeydown={stepByArrows}
  />
  <IconButton
    small
    icon={Plus}
    label="{label}: one more"
    tabindex={-1}
    data-repeats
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
