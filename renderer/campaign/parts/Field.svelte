<!-- A saved text that may have a notation. What does not fit it is not saved, and the fault is shown. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { readNotation, type SomeNotation } from '#shared/campaign/notation/notation.ts';
  import { copyText } from '../../core/clipboard.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import SavedField from '../../ui/SavedField.svelte';
  import FaultNote from './FaultNote.svelte';

  interface Props {
    label: string;
    hideLabel?: boolean;
    value: string;
    /** One with a name can be copied. */
    notation?: Pick<SomeNotation, 'scan'> & Partial<SomeNotation>;
    /** Whether it may be left empty, where the notation would not allow that. */
    optional?: boolean;
    /** Whether it is a name, which cannot be empty. */
    isName?: boolean;
    /** Gives any further fault. */
    check?: (text: string) => string | null;
    placeholder?: string;
    /** Makes it a box of several lines. */
    rows?: number;
    onsave: (text: string, run: string) => unknown;
  }

  const LONGEST_NAME = 500;

  const { notation, optional = false, isName = false, check, placeholder, ...rest }: Props = $props();

  function faultIn(text: string): string | null {
    if (!text.trim() && (optional || isName)) return isName ? 'It needs a name.' : null;
    if (isName && text.length > LONGEST_NAME) return `The limit is ${LONGEST_NAME} characters.`;
    return (notation && readNotation(notation, text).fault?.message) ?? check?.(text) ?? null;
  }
</script>

<SavedField
  {...rest}
  class={{ 'notation-field': notation?.example }}
  placeholder={placeholder ?? notation?.example}
  check={faultIn}
>
  {#snippet aside(text)}
    {#if notation?.name}
      <IconButton
        small
        icon={Copy}
        label="Copy {rest.label}"
        disabled={!text}
        onclick={() => copyText(text, 'the notation')}
      />
    {/if}
  {/snippet}
  {#snippet faultNote(text, message)}
    <FaultNote {text} {message} at={notation && readNotation(notation, text).fault?.at} />
  {/snippet}
</SavedField>

<style>
  :global(.field.notation-field) {
    font-family: ui-monospace, monospace;
    font-size: var(--text-s);
  }
</style>
