<!-- A saved value that is edited in place. Text that does not fit its notation stays, with the fault shown. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { readNotation, type SomeNotation } from '#shared/campaign/notation/notation.ts';
  import { copyText } from '../../core/clipboard.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import FaultNote from './FaultNote.svelte';

  interface Props {
    label: string;
    hideLabel?: boolean;
    value: string;
    notation?: Pick<SomeNotation, 'scan'> & Partial<SomeNotation>;
    /** Whether it may be left empty, where the notation would not allow that. */
    optional?: boolean;
    placeholder?: string;
    /** Makes it a box of several lines. */
    rows?: number;
    /** Saves with each key, rather than on Enter or on leaving. */
    live?: boolean;
    onsave: (text: string, isTyping: boolean) => unknown;
  }

  const {
    label,
    hideLabel = false,
    value,
    notation,
    optional = false,
    placeholder,
    rows,
    live = false,
    onsave,
  }: Props = $props();
  const id = $props.id();
  let draft = $state<string | null>(null);
  const text = $derived(draft ?? value);
  const fault = $derived(
    notation && draft !== null && !(optional && !draft.trim()) ? readNotation(notation, draft).fault : null,
  );

  /** So that leaving straight after Enter does not save twice. */
  let saving: string | null = null;

  async function save(): Promise<void> {
    const saved = draft;
    if (saved === null || fault || saved === saving) return;
    // Text that is refused stays to be mended, unless there is none.
    if (!saved.trim()) draft = null;
    saving = saved;
    try {
      await onsave(saved, live);
    } finally {
      saving = null;
    }
    if (draft === saved) draft = null;
  }

  const attributes = $derived({
    id,
    class: ['field', { code: notation?.example }],
    value: text,
    placeholder: placeholder ?? notation?.example,
    'aria-invalid': fault !== null,
    'aria-describedby': fault ? `${id}-fault` : undefined,
    oninput: ({ currentTarget }: { currentTarget: { value: string } }) => {
      draft = currentTarget.value;
      if (live && !fault && draft.trim()) onsave(draft, true);
    },
    onblur: save,
    onkeydown: (event: KeyboardEvent) => {
      if (event.key === 'Escape') draft = null;
      if (event.key !== 'Enter' || rows) return;
      event.preventDefault();
      void save();
    },
  });
</script>

<div class="whole">
  <label for={id} class={hideLabel ? 'for-screen-readers' : 'eyebrow one-line'}>{label}</label>
  <div class="box">
    {#if rows}<textarea {...attributes} style:--rows={rows}></textarea>{:else}<input {...attributes} />{/if}
    {#if notation?.name}
      <IconButton
        small
        icon={Copy}
        label="Copy {label}"
        disabled={!text}
        onclick={() => copyText(text, 'the notation')}
      />
    {/if}
  </div>
  {#if fault}<FaultNote id="{id}-fault" {text} {fault} />{/if}
</div>

<style>
  .whole {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-half);
    min-width: 0;
  }
  .box {
    display: flex;
    align-items: center;
    gap: var(--space-half);
  }
  .field {
    width: 100%;
    text-overflow: ellipsis;
  }
  textarea.field {
    height: auto;
    min-height: calc(var(--rows) * 1lh + 12px);
    padding: 5px var(--space-1);
    resize: none;
    field-sizing: content;
  }
  .code {
    font-family: ui-monospace, monospace;
    font-size: var(--text-s);
  }
  [aria-invalid='true'] {
    border-color: var(--danger);
    outline-color: var(--danger);
  }
</style>
