<!-- A value as text. What is typed stays as it is while the field has the focus, or while it cannot be read. -->
<script lang="ts" generics="T">
  import type { Notation } from './notations.ts';

  interface Props {
    label: string;
    value: T;
    as: Notation<T>;
    placeholder?: string;
    /** The id of a list of suggestions. */
    list?: string;
    onchange: (value: T) => void;
  }

  const { label, value, as: notation, placeholder, list, onchange }: Props = $props();
  const id = $props.id();
  let typed = $state<string>();
  const text = $derived(typed ?? notation.format(value));
  const isInvalid = $derived(typed !== undefined && notation.parse(typed) === null);
  const shared = $derived({
    id,
    placeholder,
    spellcheck: false,
    'aria-invalid': isInvalid,
    'aria-describedby': isInvalid ? `${id}-fault` : undefined,
    onblur: () => isInvalid || (typed = undefined),
  });

  function type(now: string): void {
    typed = now;
    const parsed = notation.parse(now);
    if (parsed !== null) onchange(parsed);
  }
</script>

<div>
  <label class="eyebrow" for={id}>{label}</label>
  {#if notation.isMultiline}
    <textarea class="field" {...shared} bind:value={() => text, type}></textarea>
  {:else}
    <input class="field" {list} {...shared} bind:value={() => text, type} />
  {/if}
  {#if isInvalid}<p id="{id}-fault">This must be {notation.expected}.</p>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-half);
  }
  textarea {
    height: auto;
    min-height: 72px;
    padding: var(--space-half) var(--space-1);
    white-space: pre;
    resize: none;
    field-sizing: content;
  }
  [aria-invalid='true'] {
    border-color: var(--danger);
    outline-color: var(--danger);
  }
  p {
    color: var(--danger);
    font-size: var(--text-xs);
  }
</style>
