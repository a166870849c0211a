<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Bracket } from '#shared/score/module.ts';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Field from './Field.svelte';
  import { NUMBER, RANGE } from './notations.ts';

  interface Props {
    brackets: Bracket[];
    onchange: (brackets: Bracket[]) => void;
  }

  const { brackets, onchange }: Props = $props();

  function add(): void {
    const next = (brackets.at(-1)?.high ?? -1) + 1;
    onchange([...brackets, { low: next, high: next, points: 0 }]);
  }
</script>

{#each brackets as bracket, index (index)}
  <div>
    <Field
      label="Range {index + 1}"
      as={RANGE}
      value={bracket}
      onchange={(range) => onchange(brackets.with(index, { ...bracket, ...range }))}
    />
    <Field
      label="Points {index + 1}"
      as={NUMBER}
      value={bracket.points}
      onchange={(points) => onchange(brackets.with(index, { ...bracket, points }))}
    />
    <IconButton
      icon={X}
      label="Remove bracket {index + 1}"
      onclick={() => onchange(brackets.toSpliced(index, 1))}
    />
  </div>
{/each}
<Button kind="quiet" icon={Plus} onclick={add}>Add a bracket</Button>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr auto;
    align-items: end;
    gap: var(--space-1);
  }
</style>
