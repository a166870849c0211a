<!-- A text box that offers cards as they are typed. -->
<script lang="ts" module>
  export interface Choice {
    code?: string;
    label: string;
    aside?: string;
    pick: () => unknown;
  }
</script>

<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    value: string;
    label: string;
    choices: Choice[];
    /** Whether Enter takes the first choice. If not, the user has to go to one. */
    isSure: boolean;
    /** Enter was pressed with no choice marked. */
    onunsure?: () => void;
    /** Keeps the list in the flow of the page, as a dialog needs. */
    inline?: boolean;
  }

  let { value = $bindable(), label, choices, isSure, onunsure, inline = false, ...rest }: Props = $props();
  const id = $props.id();
  let hasFocus = $state(false);
  /** Where the arrow keys went, which counts only for the text that was there then. */
  let moved = $state.raw<{ value: string; index: number }>();
  const marked = $derived(moved?.value === value ? moved.index : isSure ? 0 : -1);
  const isOpen = $derived(hasFocus && choices.length > 0);

  function pick(choice: Choice): void {
    moved = undefined;
    choice.pick();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (value === '' || event.isComposing) return;
    const choice = choices[marked];
    if (event.key === 'ArrowDown') moved = { value, index: (marked + 1) % choices.length };
    else if (event.key === 'ArrowUp') moved = { value, index: (marked > 0 ? marked : choices.length) - 1 };
    else if (event.key === 'Escape') value = '';
    else if (event.key !== 'Enter') return;
    else if (choice) pick(choice);
    else onunsure?.();
    event.preventDefault();
  }
</script>

<div onfocusin={() => (hasFocus = true)} onfocusout={() => (hasFocus = false)}>
  <input
    class="field"
    role="combobox"
    spellcheck="false"
    aria-label={label}
    aria-autocomplete="list"
    aria-expanded={isOpen}
    aria-controls={id}
    aria-activedescendant={isOpen && marked >= 0 ? `${id}-${marked}` : undefined}
    bind:value
    {onkeydown}
    {...rest}
  />
  <ul {id} class={{ inline }} role="listbox" aria-label="Cards that fit" hidden={!isOpen}>
    {#each choices as choice, index (index)}
      <li
        id="{id}-{index}"
        role="option"
        aria-selected={index === marked}
        onmousedown={(event) => {
          event.preventDefault();
          pick(choice);
        }}
      >
        {#if choice.code}<span class="code figures">{choice.code}</span>{/if}
        <span class="label one-line">{choice.label}</span>
        <span class="soft one-line">{choice.aside}</span>
      </li>
    {/each}
  </ul>
</div>

<style>
  div {
    position: relative;
    flex: 1 1 200px;
    min-width: 0;
  }
  input {
    width: 100%;
  }
  ul {
    margin-top: var(--space-half);
    padding: var(--space-half);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
  }
  ul:not(.inline) {
    position: absolute;
    z-index: 5;
    width: max(100%, min(480px, 52vw));
    box-shadow: var(--shadow-high);
  }
  li {
    display: flex;
    align-items: baseline;
    gap: var(--space-1);
    padding: var(--space-half) var(--space-1);
    border-radius: 4px;
    cursor: pointer;
  }
  li:hover {
    background: var(--hover);
  }
  li[aria-selected='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
  .code {
    flex: none;
    min-width: 56px;
    font-size: var(--text-s);
    font-weight: 600;
  }
  .label {
    flex: 1 1 auto;
  }
  .soft {
    flex-shrink: 4;
  }
</style>
