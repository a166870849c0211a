<!-- A HashArray as rows of names and values. Its notation can be pasted as the name of a new row. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { HASH, type HashArray } from '#shared/campaign/notation/hash.ts';
  import { readNotation, valueOf } from '#shared/campaign/notation/notation.ts';
  import Field from './Field.svelte';

  interface Props {
    /** In the singular: `field`. */
    noun: string;
    value: string;
    onsave: (text: string) => unknown;
  }

  const { noun, value, onsave }: Props = $props();
  let grid: HTMLElement;
  const pairs = $derived(valueOf(HASH, value));

  /** A row without a name goes, and of two with one name the later stays. */
  function save(all: HashArray): unknown {
    const named = all
      .map(([key, text]): HashArray[number] => [key.trim(), text.trim()])
      .filter(([key]) => key);
    return onsave(HASH.write([...new Map(named.map((pair) => [pair[0].toLowerCase(), pair])).values()]));
  }

  async function add(typed: string): Promise<void> {
    if (!typed.trim()) return;
    const pasted = readNotation(HASH, typed).value;
    await save([...pairs, ...(pasted ?? [[typed, '']])]);
    await tick();
    if (!pasted) [...grid.querySelectorAll('input')].at(-2)?.focus();
  }
</script>

<div bind:this={grid}>
  <p class="eyebrow">{noun}s</p>
  {#each pairs as [key, text], index (index)}
    <Field
      hideLabel
      label="Name of {noun} {index + 1}"
      value={key}
      onsave={(name) => save(pairs.with(index, [name, text]))}
    />
    <Field hideLabel label={key} value={text} onsave={(typed) => save(pairs.with(index, [key, typed]))} />
  {/each}
  <Field hideLabel label="New {noun}" placeholder="New {noun}" value="" onsave={add} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-half);
  }
  p {
    grid-column: 1 / -1;
  }
</style>
