<!-- A saved text, edited in place. Each key is saved at once. Text that is at fault stays, unsaved, with the reason. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { CallFailure } from '../core/bridge.ts';
  import { newRun } from '../core/typing.ts';

  interface Props extends Omit<HTMLAttributes<HTMLElement>, 'children'> {
    label: string;
    hideLabel?: boolean;
    value: string;
    /** Makes it a box of several lines. */
    rows?: number;
    /** Why a text cannot be saved, or null if it can. */
    check?: (text: string) => string | null;
    /** Return the call's promise, so that a refusal is shown here. Pass `run` on to the step of Undo. */
    onsave: (text: string, run: string) => unknown;
    /** Stands beside the box, such as a button. */
    aside?: Snippet<[text: string]>;
    /** Shows a fault in place of the plain sentence. */
    faultNote?: Snippet<[text: string, fault: string]>;
  }

  const { label, hideLabel = false, value, rows, check, onsave, aside, faultNote, ...rest }: Props = $props();
  const id = $props.id();
  /** What was typed, until the field is left or the value is changed elsewhere, as by Undo. */
  let typed = $state<string | null>(null);
  let refusal = $state<string | null>(null);
  let run = newRun();
  /** The texts on their way to the library. Their return as `value` must not disturb the typing. */
  let sent: string[] = [];
  const text = $derived(typed ?? value);
  const fault = $derived(typed === null ? null : (check?.(typed) ?? refusal));
  const saved = $derived(value);

  $effect.pre(() => {
    const echo = sent.findIndex((one) => one.trim() === saved.trim());
    if (echo >= 0) sent = sent.slice(echo + 1);
    else if (sent.length === 0) typed = null;
  });

  async function oninput({ currentTarget }: { currentTarget: { value: string } }): Promise<void> {
    const now = (typed = currentTarget.value);
    refusal = null;
    if (check?.(now)) return;
    sent.push(now);
    try {
      await onsave(now, run);
    } catch (failure) {
      if (!(failure instanceof CallFailure)) throw failure;
      if (typed === now) refusal = failure.message;
    }
  }

  function onblur(): void {
    run = newRun();
    // An emptied field that cannot be empty has nothing to mend, and shows the saved value again.
    if (!fault || !text.trim()) typed = null;
    sent = [];
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && fault) {
      event.preventDefault();
      typed = null;
    }
    // Undo changes the value, which must then be shown.
    if ((event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key)) [typed, sent] = [null, []];
  }

  const attributes = $derived({
    ...rest,
    id,
    class: ['field', rest.class],
    value: text,
    'data-acts': '',
    'aria-invalid': fault !== null,
    'aria-describedby': fault === null ? undefined : `${id}-fault`,
    oninput,
  });
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (it only listens to the box inside) -->
<div class="saved-field" {onkeydown} onfocusout={onblur}>
  <label for={id} class={hideLabel ? 'for-screen-readers' : 'eyebrow one-line'}>{label}</label>
  <div class="box">
    {#if rows}<textarea {...attributes} style:--rows={rows}></textarea>{:else}<input {...attributes} />{/if}
    {@render aside?.(text)}
  </div>
  {#if fault !== null}
    <div id="{id}-fault">
      {#if faultNote}{@render faultNote(text, fault)}{:else}<p>{fault}</p>{/if}
    </div>
  {/if}
</div>

<style>
  .saved-field {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-half);
    min-width: 0;
  }
  .box {
    display: flex;
    align-items: center;
    gap: var(--space-half);
  }
  input,
  textarea {
    width: 100%;
    text-overflow: ellipsis;
  }
  textarea {
    height: auto;
    min-height: calc(var(--rows) * 1lh + 12px);
    padding: 5px var(--space-1);
    resize: none;
    field-sizing: content;
  }
  [aria-invalid='true'] {
    border-color: var(--danger);
    outline-color: var(--danger);
  }
  p {
    color: var(--danger);
    font-size: var(--text-s);
  }
</style>
