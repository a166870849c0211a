<!-- A free text, with what was typed in earlier plays on offer. -->
<script lang="ts">
  import { matcher } from '#shared/core/fold.ts';
  import Combobox from '../../ui/Combobox.svelte';

  interface Props {
    label: string;
    hideLabel?: boolean;
    value: string;
    suggestions: readonly string[];
    /** Enter was pressed, or a suggestion was taken. */
    ondone?: () => void;
  }

  const MOST_SHOWN = 8;

  let { label, hideLabel = false, value = $bindable(), suggestions, ondone }: Props = $props();
  const choices = $derived(
    suggestions
      .filter(matcher(value))
      .slice(0, MOST_SHOWN)
      .map((text) => ({ label: text, pick: () => take(text) })),
  );

  function take(text: string): void {
    value = text;
    ondone?.();
  }
</script>

<div>
  {#if !hideLabel}<span class="eyebrow" aria-hidden="true">{label}</span>{/if}
  <Combobox {label} {choices} onunsure={ondone} bind:value />
</div>

<style>
  div {
    display: grid;
    flex: 1 1 160px;
    gap: var(--space-half);
    min-width: 0;
  }
</style>
