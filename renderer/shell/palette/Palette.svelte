<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { tick } from 'svelte';
  import type { Finding } from '#shared/calls/library.ts';
  import { bestMatches } from '#shared/core/ranking.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import FindingLine from './FindingLine.svelte';
  import { carryOut, loadCommands, loadItems, loadRecentFiles } from './findings.ts';

  interface Props {
    onclose: () => void;
  }

  const MOST_SHOWN = 40;
  const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };

  const { onclose }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;
  let query = $state('');
  let position = $state(0);
  let isEntered = $state(false);

  const standing = Promise.all([loadRecentFiles(), loadCommands()]);
  const items = loadItems();
  const answer = new Live([], async () => ({ query, findings: await find(query) }));
  const findings = $derived(answer.value?.findings ?? []);

  $effect(() => dialog.showModal());
  // Enter waits for the answer to all that was typed before it.
  $effect(() => {
    if (!isEntered || answer.value?.query !== query) return;
    isEntered = false;
    const finding = findings[position];
    if (finding) void choose(finding);
  });

  async function find(wanted: string): Promise<Finding[]> {
    if (wanted.trim() === '') return (await standing).flat();
    const [[recent, commands], ...others] = await Promise.all([
      standing,
      items,
      call('library:find', { query: wanted }),
    ]);
    return bestMatches(wanted, [...commands, ...others.flat(), ...recent], MOST_SHOWN);
  }

  async function choose(finding: Finding): Promise<void> {
    dialog.close(); // It gives the focus back, which a command may need.
    onclose();
    await tick();
    carryOut(finding);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.isComposing || (step === undefined && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step === undefined) isEntered = true;
    else position = Math.max(0, Math.min(findings.length - 1, position + step));
  }
</script>

<dialog bind:this={dialog} aria-label="Find anything" closedby="any" {onclose}>
  <div class="search">
    <Search size={20} />
    <input
      bind:value={query}
      role="combobox"
      aria-label="Find anything"
      aria-controls={id}
      aria-expanded={findings.length > 0}
      aria-activedescendant={findings[position] && `${id}-${position}`}
      placeholder="A command, card, deck or game, or dice to roll"
      oninput={() => (position = 0)}
      {onkeydown}
    />
  </div>
  <div {id} role="listbox" aria-label="Found" hidden={findings.length === 0}>
    {#each findings as finding, place (place)}
      <FindingLine
        id="{id}-{place}"
        {finding}
        isChosen={place === position}
        onchoose={() => choose(finding)}
      />
    {/each}
  </div>
  {#if answer.value && findings.length === 0}<p class="soft" role="status">
      Nothing has all of these words.
    </p>{/if}
</dialog>

<style>
  dialog {
    width: min(640px, 92vw);
    margin: 12vh auto auto;
    background: var(--surface);
  }
  .search {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 0 var(--space-2);
    border-bottom: 1px solid var(--line);
    color: var(--accent);
  }
  input {
    flex: 1;
    min-width: 0;
    height: 56px;
    border: 0;
    outline: 0;
    background: none;
    color: var(--ink);
    font-size: var(--text-l);
  }
  [role='listbox'] {
    max-height: min(416px, 60vh);
    padding: var(--space-1);
    overflow-y: auto;
    scroll-padding: var(--space-1);
  }
  p {
    padding: var(--space-3);
    text-align: center;
  }
</style>
