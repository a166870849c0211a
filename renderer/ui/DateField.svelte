<!-- A day, typed or picked. While it is being typed the field is left alone, since setting its value would restart the typing. -->
<script lang="ts">
  import TextField from './TextField.svelte';

  interface Props {
    label: string;
    /** `2026-12-25`, or empty for none. */
    value: string;
    hideLabel?: boolean;
    /** Lets the user clear the field, which gives the empty text. */
    isOptional?: boolean;
    /** Gets whole dates only: the year 202, on its way to 2026, is none. */
    onchange: (day: string) => void;
  }

  const [FIRST, LAST] = ['1900-01-01', '9999-12-31'];

  const { label, value, hideLabel, isOptional = false, onchange }: Props = $props();
  const faultId = $props.id();
  /** What the field holds, while that may differ from `value`. */
  let typed = $state<string>();
  let isFaulty = $state(false);

  function isWhole(day: string): boolean {
    return day === '' ? isOptional : FIRST <= day && day <= LAST;
  }

  function type(day: string): void {
    typed = day;
    if (!isWhole(day)) return;
    isFaulty = false;
    onchange(day);
  }

  function onblur({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    isFaulty = currentTarget.validity.badInput || !isWhole(currentTarget.value);
    if (!isFaulty) typed = undefined;
  }
</script>

<div>
  <TextField
    {label}
    {hideLabel}
    type="date"
    min={FIRST}
    max={LAST}
    required={!isOptional}
    aria-invalid={isFaulty}
    aria-describedby={isFaulty ? faultId : undefined}
    bind:value={() => typed ?? value, type}
    {onblur}
  />
  {#if isFaulty}<p id={faultId}>This is not a whole date.</p>{/if}
</div>

<style>
  div {
    flex: none;
    width: 152px;
  }
  p {
    color: var(--danger);
    font-size: var(--text-xs);
  }
</style>
