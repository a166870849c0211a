<!-- A HashArray as rows of names and values. Its notation can be pasted as the name of a new row. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { getText, HASH, type HashArray } from '#shared/campaign/notation/hash.ts';
  import { readNotation, valueOf } from '#shared/campaign/notation/notation.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import AddField from './AddField.svelte';
  import Field from './Field.svelte';

  interface Props {
    /** In the singular: `field`. */
    noun: string;
    value: string;
    onsave: (text: string, run?: string) => unknown;
  }

  const { noun, value, onsave }: Props = $props();
  let grid = $state<HTMLElement>();
  const pairs = $derived(valueOf(HASH, value));

  const save = (index: number, key: string, text: string, run: string): unknown =>
    onsave(HASH.write(pairs.with(index, [key.trim(), text.trim()])), run);

  /** A pasted value takes the place of one with the same name. */
  async function add(typed: string): Promise<void> {
    const pasted = readNotation(HASH, typed).value;
    const added: HashArray = pasted ?? [[typed, getText(pairs, typed) ?? '']];
    await onsave(HASH.write([...pairs.filter(([key]) => getText(added, key) === undefined), ...added]));
    await tick();
    if (!pasted && grid?.contains(document.activeElement))
      [...grid.querySelectorAll('input')].at(-2)?.focus();
  }
</script>

<div bind:this={grid}>
  <p class="eyebrow">{noun}s</p>
  {#each pairs as [key, text], index (index)}
    <Field
      hideLabel
      isName
      label="Name of {noun} {index + 1}"
      value={key}
      check={(name) =>
        getText(pairs.toSpliced(index, 1), name.trim()) === undefined
          ? null
          : `Another ${noun} has this name.`}
      onsave={(name, run) => save(index, name, text, run)}
    />
    <Field hideLabel label={key} value={text} onsave={(typed, run) => save(index, key, typed, run)} />
    <IconButton
      small
      icon={X}
      label="Remove the {noun} {key}"
      onclick={() => onsave(HASH.write(pairs.toSpliced(index, 1)))}
    />
  {/each}
  <AddField label="New {noun}" onadd={add} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr 24px;
    align-items: start;
    gap: var(--space-half);
  }
  div > :global(button) {
    margin-top: 4px;
  }
  p {
    grid-column: 1 / -1;
  }
</style>
