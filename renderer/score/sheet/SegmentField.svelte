<!-- A control's segments: side by side where they fit, and otherwise as a list that drops down. -->
<script lang="ts">
  import { segmentForKeys } from '#shared/score/answers.ts';
  import Segmented from '../../ui/Segmented.svelte';

  interface Props {
    label: string;
    values: readonly string[];
    chosen: number | undefined;
    isNarrow: boolean;
    onchange: (chosen: number | null) => void;
  }

  /** Keys that follow each other this closely make one number or word. */
  const TYPING_MS = 900;

  const { label, values, chosen, isNarrow, onchange }: Props = $props();
  let typed = { keys: '', at: 0 };

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { key, timeStamp, currentTarget } = event;
    const isClearing = key === 'Backspace' || key === 'Delete';
    if (event.ctrlKey || event.metaKey || event.altKey || !(isClearing || /^\S$/u.test(key))) return;
    event.preventDefault();
    const longer = (timeStamp - typed.at < TYPING_MS ? typed.keys : '') + key;
    const keys = isClearing ? '' : segmentForKeys(values, longer) === null ? key : longer;
    typed = { keys, at: timeStamp };
    const segment = isClearing ? null : segmentForKeys(values, keys);
    if (segment === null && !isClearing) return;
    onchange(segment);
    currentTarget.querySelectorAll('input')[segment ?? 0]?.focus();
  }

  function onfocusout({ currentTarget, relatedTarget }: FocusEvent & { currentTarget: HTMLElement }): void {
    if (!currentTarget.contains(relatedTarget as Node | null)) typed = { keys: '', at: 0 };
  }
</script>

<div role="presentation" {onkeydown} {onfocusout}>
  {#if isNarrow}
    <select
      class={['field', { chosen: chosen !== undefined }]}
      aria-label={label}
      bind:value={() => chosen ?? -1, onchange}
    >
      <option value={-1} hidden>{values[0]}</option>
      {#each values as name, value (value)}<option {value}>{name}</option>{/each}
    </select>
  {:else}
    <Segmented
      {label}
      value={chosen}
      assumed={0}
      options={values.map((name, value) => ({ value, label: name }))}
      {onchange}
    />
  {/if}
</div>

<style>
  div {
    --on-fill: #fff;
    --segment-padding: 2px;
  }
  select {
    width: 100%;
    padding: 0;
    border-style: dashed;
    color: var(--ink-soft);
    text-align: center;
    text-overflow: ellipsis;
  }
  .chosen {
    border-style: solid;
    background: var(--tone-wash);
    color: var(--ink);
    font-weight: 600;
  }
</style>
