<script lang="ts">
  import { parseNumber } from '#shared/core/numbers.ts';
  import SavedField from '../../ui/SavedField.svelte';

  interface Props {
    label: string;
    /** Null is no bound. */
    value: number | null;
    onchange: (value: number | null, run: string) => unknown;
  }

  const { label, value, onchange }: Props = $props();
</script>

<div>
  <SavedField
    {label}
    inputmode="numeric"
    placeholder="any"
    value={String(value ?? '')}
    check={(text) => (text.trim() === '' || parseNumber(text) !== null ? null : 'Not a number.')}
    onsave={(text, run) => onchange(parseNumber(text), run)}
  />
</div>

<style>
  div {
    flex: 0 0 88px;
  }
</style>
