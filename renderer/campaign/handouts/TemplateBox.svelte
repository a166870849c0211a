<!-- A template's text, with line numbers and ready-made pieces to put in. -->
<script lang="ts">
  import Select from '../../ui/Select.svelte';
  import Button from '../../ui/Button.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import PicturesDialog from './PicturesDialog.svelte';
  import { PIECES } from './pieces.ts';

  interface Props {
    text: string;
    faultyLines: readonly (number | undefined)[];
    oninput: (text: string) => void;
    onblur: () => void;
  }

  const { text, faultyLines, oninput, onblur }: Props = $props();
  const desk = useDesk();
  const pieces = $derived([
    ...Object.entries(PIECES),
    ...desk.campaign.pictures.map(
      ({ name }) => [`Picture: ${name}`, `picture ${JSON.stringify(name)}`] as const,
    ),
  ]);
  let box: HTMLTextAreaElement;
  let scrolled = $state(0);
  let inserted = $state(0);
  let showsPictures = $state(false);

  /** Below the line that the caret is on. */
  function insert(index: number): void {
    box.focus();
    const end = `${box.value}\n`.indexOf('\n', box.selectionEnd);
    box.setSelectionRange(end, end);
    // `execCommand` is deprecated, but nothing else keeps the box's own undo
    document.execCommand('insertText', false, `\n${pieces[index]?.[1] ?? ''}`);
    inserted++;
  }
</script>

<div class="box">
  <div class="numbers" aria-hidden="true">
    <div style:translate="0 {-scrolled}px">
      {#each { length: Math.min(5000, text.split('\n').length) }, index (index)}<div
          class={{ faulty: faultyLines.includes(index + 1) }}
        >
          {index + 1}
        </div>{/each}
    </div>
  </div>
  <textarea
    bind:this={box}
    aria-label="Template"
    wrap="off"
    value={text}
    oninput={() => oninput(box.value)}
    onscroll={() => (scrolled = box.scrollTop)}
    {onblur}></textarea>
</div>
<div class="entry">
  {#key inserted}
    <Select
      hideLabel
      label="Insert"
      value={-1}
      options={[{ value: -1, label: 'Insert…' }, ...pieces.map(([label], value) => ({ value, label }))]}
      onchange={insert}
    />
  {/key}
  <Button onclick={() => (showsPictures = true)}>Pictures</Button>
</div>

{#if showsPictures}<PicturesDialog onclose={() => (showsPictures = false)} />{/if}

<style>
  .box {
    display: flex;
    flex: 1 0 120px;
    min-height: 0;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    font:
      var(--text-s) / 20px ui-monospace,
      monospace;
  }
  .numbers {
    padding: var(--space-1) 0;
    background: var(--panel);
    color: var(--ink-soft);
    text-align: right;
  }
  .numbers div div {
    min-width: 32px;
    padding: 0 6px;
  }
  .faulty {
    background: var(--danger);
    color: var(--surface);
  }
  textarea {
    flex: 1;
    min-width: 0;
    padding: var(--space-1);
    border: 0;
    outline-offset: -2px;
    background: none;
    resize: none;
  }
</style>
