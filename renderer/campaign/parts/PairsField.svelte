<!-- A HashArray as rows of names and values. Its notation can be pasted as the name of a new row. -->
<script lang="ts">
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
  const pairs = $derived(valueOf(HASH, value));

  /** A row without a name goes, and of two with one name the later stays. */
  function save(all: HashArray): unknown {
    const named = all
      .map(([key, text]): HashArray[number] => [key.trim(), text.trim()])
      .filter(([key]) => key);
    return onsave(HASH.write([...new Map(named.map((pair) => [pair[0].toLowerCase(), pair])).values()]));
  }
</script>

<div>
  {#each pairs as [key, text], index (index)}
    <Field
      hideLabel
      label="Name of {noun} {index + 1}"
      value={key}
      onsave={(name) => save(pairs.with(index, [name, text]))}
    />
    <Field hideLabel label={key} value={text} onsave={(typed) => save(pairs.with(index, [key, typed]))} />
  {/each}
  <Field
    hideLabel
    label="New {noun}"
    placeholder="New {noun}"
    value=""
    onsave={(name) => save([...pairs, ...(readNotation(HASH, name).value ?? [[name, '']])])}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-half);
  }
</style>
