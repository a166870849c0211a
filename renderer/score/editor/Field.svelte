<!-- A value of the module, typed in its notation. -->
<script lang="ts" generics="T">
  import SavedField from '../../ui/SavedField.svelte';
  import { type Notation, textOf } from './notations.ts';

  interface Props {
    label: string;
    value: T;
    as: Notation<T>;
    placeholder?: string;
    onchange: (value: T) => void;
  }

  const { label, value, as: notation, placeholder, onchange }: Props = $props();
  let typed = $state<string>();

  function onsave(now: string): void {
    const parsed = notation.parse(now);
    typed = now;
    if (parsed !== null) onchange(parsed);
  }
</script>

<SavedField
  {label}
  {placeholder}
  value={textOf(value, notation, typed)}
  rows={notation.isMultiline ? 3 : undefined}
  spellcheck="false"
  check={(now) => (notation.parse(now) === null ? `This must be ${notation.expected ?? 'text'}.` : null)}
  {onsave}
  onblur={() => (typed = undefined)}
/>
