<!-- A saved text that offers the usual answers. Any other text will do too. -->
<script lang="ts">
  import { matcher } from '#shared/core/fold.ts';
  import { newRun } from '../core/typing.ts';
  import Combobox from '../ui/Combobox.svelte';

  interface Props {
    label: string;
    value: string;
    suggestions: readonly string[];
    onsave: (text: string, run: string) => unknown;
  }

  const { label, value, suggestions, onsave }: Props = $props();
  /** What is saved comes back trimmed, which must not disturb the typing. */
  let typed = $state<string | null>(null);
  let run = newRun();
  const text = $derived(typed ?? value);
  const choices = $derived(
    suggestions
      .filter((other) => other !== text && matcher(text)(other))
      .map((other) => ({ label: other, pick: () => save(other) })),
  );

  function save(changed: string): void {
    typed = changed;
    onsave(changed, run);
  }
</script>

<div>
  <span class="eyebrow one-line" aria-hidden="true">{label}</span>
  <Combobox
    {label}
    {choices}
    bind:value={() => text, save}
    onblur={() => ([typed, run] = [null, newRun()])}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-half);
  }
</style>
