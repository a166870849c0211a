<!-- Names of variables between commas, with suggestions for the one being typed. -->
<script lang="ts" generics="T">
  import { matcher } from '#shared/core/fold.ts';
  import Combobox from '../../ui/Combobox.svelte';
  import { type Notation, textOf } from './notations.ts';

  interface Props {
    label: string;
    value: T;
    as: Notation<T>;
    variables: readonly string[];
    placeholder?: string;
    onchange: (value: T) => void;
  }

  const MOST_CHOICES = 30;

  const { label, value, as: notation, variables, placeholder, onchange }: Props = $props();
  const id = $props.id();
  let typed = $state<string>();
  const text = $derived(textOf(value, notation, typed));
  const choices = $derived.by(() => {
    const names = text.split(',').map((name) => name.trim());
    const matches = matcher(names.at(-1) ?? '');
    return variables
      .filter((name) => !names.includes(name) && matches(name))
      .slice(0, MOST_CHOICES)
      .map((name) => ({ label: name, pick: () => type(names.with(-1, name).join(', ')) }));
  });

  function type(now: string): void {
    const parsed = notation.parse(now);
    typed = now;
    if (parsed !== null) onchange(parsed);
  }
</script>

<div>
  <label class="eyebrow" for={id}>{label}</label>
  <Combobox
    {id}
    {label}
    {placeholder}
    {choices}
    bind:value={() => text, type}
    onblur={() => (typed = undefined)}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-half);
  }
</style>
