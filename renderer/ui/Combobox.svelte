<!-- A text box that offers choices as it is typed in. The text may also stay as it is. -->
<script lang="ts" module>
  export interface Choice {
    label: string;
    /** Stands before the label, such as a card's number. */
    code?: string;
    aside?: string;
    pick: () => unknown;
  }
</script>

<script lang="ts" generics="Item extends Choice">
  import { Command } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    value: string;
    label: string;
    listLabel?: string;
    choices: readonly Item[];
    /** Whether Enter takes the first choice. If not, the user has to go to one. */
    isSure?: boolean;
    /** Enter was pressed, with the marked choice if there is one. In place of picking it. */
    onenter?: (marked: Item | undefined) => void;
    /** Enter was pressed with no choice marked. Without this, Enter does what it does in any text box. */
    onunsure?: () => void;
    /** Keeps the list open, in the flow of the page. */
    inline?: boolean;
    /** Draws a choice in another way. */
    line?: Snippet<[Item]>;
  }

  let {
    value = $bindable(),
    label,
    listLabel = 'Suggestions',
    choices,
    isSure = false,
    onenter,
    onunsure,
    inline = false,
    line,
    ...rest
  }: Props = $props();
  const id = $props.id();
  let isWanted = $state(false);
  /** Where the arrow keys went, which counts only for the text that was there then. */
  let moved = $state.raw<{ value: string; index: number }>();
  let isMoving = false;
  const marked = $derived(moved?.value === value ? moved.index : isSure ? 0 : -1);
  const isOpen = $derived((isWanted || inline) && choices.length > 0);

  function pick(choice: Item): void {
    [moved, isWanted] = [undefined, false];
    choice.pick();
  }

  /** The list also marks its first line by itself, which is not wanted. */
  function mark(index: string): void {
    if (isMoving) moved = { value, index: Number(index) };
  }

  function onkeydown(event: KeyboardEvent, moveInList: unknown): void {
    if (event.isComposing) return;
    const choice = isOpen ? choices[marked] : undefined;
    if (event.key === 'Enter') {
      if (!onenter && !choice && !onunsure) return;
      if (onenter) onenter(choice);
      else if (choice) pick(choice);
      else onunsure?.();
    } else if (!isOpen) return;
    else if (event.key === 'Escape' && !inline) isWanted = false;
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      isMoving = true;
      (moveInList as (event: KeyboardEvent) => void)(event);
      isMoving = false;
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<Command.Root
  shouldFilter={false}
  loop
  disablePointerSelection
  disableInitialScroll
  bind:value={() => String(marked), mark}
>
  {#snippet child({ props })}
    <!-- Without the library's tabindex, or a dialog would give the focus to this and not to the box. -->
    <div
      {...{ ...props, tabindex: undefined }}
      class="combobox"
      role="presentation"
      style:anchor-name="--{id}"
      onkeydown={(event) => onkeydown(event, props.onkeydown)}
      oninput={() => (isWanted = true)}
      onfocusin={() => (isWanted = value === '')}
      onfocusout={() => (isWanted = false)}
    >
      <input
        class="field"
        role="combobox"
        spellcheck="false"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={isOpen}
        aria-controls="{id}-list"
        aria-activedescendant={isOpen && choices[marked] ? `${id}-${marked}` : undefined}
        bind:value
        {...rest}
      />
      <Command.List
        id="{id}-list"
        class={['choices', { inline }]}
        style="position-anchor: --{id}"
        aria-label={listLabel}
        hidden={!isOpen}
        onmousedown={(event) => event.preventDefault()}
      >
        {#each isOpen ? choices : [] as choice, index (index)}
          <Command.Item id="{id}-{index}" value={String(index)} onSelect={() => pick(choice)}>
            {#if line}{@render line(choice)}{:else}
              {#if choice.code}<span class="code figures">{choice.code}</span>{/if}
              <span class="label one-line">{choice.label}</span>
              <span class="soft one-line">{choice.aside}</span>
            {/if}
          </Command.Item>
        {/each}
      </Command.List>
    </div>
  {/snippet}
</Command.Root>

<style>
  .combobox {
    flex: 1 1 200px;
    min-width: 0;
  }
  input {
    width: 100%;
  }
  .combobox :global(.choices) {
    max-height: min(360px, 50vh);
    margin: var(--space-half) 0;
    padding: var(--space-half);
    overflow-y: auto;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    font: var(--text-m) / 1.45 var(--sans);
    text-align: start;
  }
  /* Fixed, so that no scrolling panel or dialog cuts it off. */
  .combobox :global(.choices:not(.inline)) {
    position: fixed;
    position-area: bottom span-right;
    position-try-fallbacks: flip-block, flip-inline;
    z-index: 15;
    width: max-content;
    min-width: anchor-size(width);
    max-width: max(anchor-size(width), min(480px, 52vw));
    box-shadow: var(--shadow-high);
  }
  .combobox :global([role='option']) {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-half) var(--space-1);
    border-radius: 4px;
    cursor: pointer;
  }
  .combobox :global([role='option']:hover) {
    background: var(--hover);
  }
  .combobox :global([role='option'][aria-selected='true']) {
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
