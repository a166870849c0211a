<!-- Controls, calcs or tie-breakers: a list that can be reordered, in which one part at a time is open as a form. -->
<script lang="ts" generics="Part">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Copy from '@lucide/svelte/icons/copy';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { type Snippet, tick } from 'svelte';
  import type { Problem } from '#shared/core/problem.ts';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import ProblemList from '../../ui/ProblemList.svelte';

  interface Props {
    /** What one part is called. */
    noun: string;
    parts: readonly Part[];
    problems: readonly Problem[][];
    describe: (part: Part, index: number) => { title: string; kind: string };
    blank: () => Part;
    form: Snippet<[Part, (part: Part) => void]>;
    onchange: (parts: Part[]) => void;
  }

  const { noun, parts, problems, describe, blank, form, onchange }: Props = $props();
  let open = $state<number>();
  let list: HTMLElement;

  async function focus(index: number, selector: string): Promise<void> {
    await tick();
    const item = list.children[index];
    (item?.querySelector<HTMLElement>(`${selector}:enabled`) ?? item?.querySelector('button'))?.focus();
  }

  function insert(index: number, part: Part): void {
    onchange(parts.toSpliced(index, 0, part));
    open = index;
    void focus(index, 'input');
  }

  function move(part: Part, from: number, step: 1 | -1): void {
    onchange(parts.toSpliced(from, 1).toSpliced(from + step, 0, part));
    open = open === from ? from + step : open === from + step ? from : open;
    void focus(from + step, `[data-step="${step}"]`);
  }

  function remove(index: number): void {
    onchange(parts.toSpliced(index, 1));
    open = undefined;
    void focus(Math.max(0, index - 1), 'button');
  }
</script>

<ol bind:this={list}>
  {#each parts as part, index (index)}
    {const { title, kind } = $derived(describe(part, index))}
    {const name = $derived(title || `${noun} ${index + 1}`)}
    <li class={{ open: open === index }}>
      <div class="head">
        <button
          class="summary"
          aria-expanded={open === index}
          onclick={() => (open = open === index ? undefined : index)}
        >
          <span class="one-line">{title || 'Untitled'}</span>
          <span class="soft">{kind}</span>
        </button>
        <IconButton
          small
          icon={ArrowUp}
          label="Move {name} up"
          data-step="-1"
          disabled={index === 0}
          onclick={() => move(part, index, -1)}
        />
        <IconButton
          small
          icon={ArrowDown}
          label="Move {name} down"
          data-step="1"
          disabled={index === parts.length - 1}
          onclick={() => move(part, index, 1)}
        />
        <IconButton small icon={Copy} label="Duplicate {name}" onclick={() => insert(index + 1, part)} />
        <IconButton small icon={Trash} label="Remove {name}" onclick={() => remove(index)} />
      </div>
      {#if open === index}
        <div class="form">{@render form(part, (changed) => onchange(parts.with(index, changed)))}</div>
      {/if}
      {#if problems[index]?.length}<div class="problems"><ProblemList problems={problems[index]} /></div>{/if}
    </li>
  {/each}
</ol>
<Button icon={Plus} onclick={() => insert(parts.length, blank())}>Add a {noun}</Button>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-half);
  }
  li {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .open {
    border-color: var(--line-strong);
    box-shadow: var(--shadow);
  }
  .head,
  .summary {
    display: flex;
    align-items: center;
  }
  .head {
    padding-right: var(--space-half);
  }
  .summary {
    flex: 1;
    gap: var(--space-1);
    min-width: 0;
    height: 34px;
    padding: 0 var(--space-1);
    border-radius: var(--radius);
    font-weight: 550;
    outline-offset: -2px;
  }
  .soft {
    flex: 1 0 0;
    overflow: hidden;
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .form {
    display: grid;
    gap: 12px;
    padding: 12px var(--space-1);
    border-top: 1px solid var(--line);
  }
  .problems {
    position: sticky;
    bottom: -4px;
    padding: 0 var(--space-1);
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--caution-wash);
    font-size: var(--text-s);
  }
</style>
