<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { tick } from 'svelte';
  import type { Finding } from '#shared/calls/library.ts';
  import { bestMatches } from '#shared/core/ranking.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import Combobox from '../../ui/Combobox.svelte';
  import FindingLine from './FindingLine.svelte';
  import { carryOut, loadCommands, loadRecentFiles } from './findings.ts';

  interface Props {
    onclose: () => void;
  }

  const MOST_SHOWN = 40;
  const MOST_SECTIONS = 8;

  const { onclose }: Props = $props();
  let dialog: HTMLDialogElement;
  let query = $state('');
  let isEntered = $state(false);

  const standing = Promise.all([loadRecentFiles(), loadCommands()]);
  const items = call('library:findable', {});
  const answer = new Live([], async () => ({ query, findings: await find(query) }));
  const isCurrent = $derived(answer.value?.query === query);
  const choices = $derived(
    (answer.value?.findings ?? []).map((finding) => ({
      finding,
      label: finding.title,
      pick: () => choose(finding),
    })),
  );

  $effect(() => dialog.showModal());
  // Enter waits for the answer to all that was typed before it.
  $effect(() => {
    if (!isEntered || !isCurrent) return;
    isEntered = false;
    void choices[0]?.pick();
  });

  async function find(wanted: string): Promise<Finding[]> {
    if (wanted.trim() === '') return (await standing).flat();
    const [[recent, commands], manual, ...others] = await Promise.all([
      standing,
      import('../help/manual.ts'),
      items,
      call('library:find', { query: wanted }),
    ]);
    const all = [...commands, ...others.flat(), ...recent, ...manual.taskFindings()];
    const named = bestMatches(wanted, all, MOST_SHOWN);
    if (named.length > 0) return named;
    // What nothing is called may be in the manual's text.
    const hits = manual.searchManual(wanted).slice(0, MOST_SECTIONS);
    return hits.map(({ section }) => manual.findingOf(section));
  }

  async function choose(finding: Finding): Promise<void> {
    dialog.close(); // It gives the focus back, which a command may need.
    onclose();
    await tick();
    carryOut(finding);
  }
</script>

<dialog bind:this={dialog} aria-label="Find anything" closedby="any" {onclose}>
  <Search size={20} />
  <Combobox
    bind:value={query}
    label="Find anything"
    listLabel="Found"
    placeholder="A command, card, deck, game or task, or dice to roll"
    {choices}
    isSure
    inline
    onenter={(marked) => (isCurrent ? marked?.pick() : (isEntered = true))}
  >
    {#snippet line({ finding })}<FindingLine {finding} />{/snippet}
  </Combobox>
  {#if answer.value && choices.length === 0}<p class="soft" role="status">
      Nothing has all of these words.
    </p>{/if}
</dialog>

<style>
  dialog {
    width: min(640px, 92vw);
    margin: 12vh auto auto;
    background: var(--surface);
  }
  dialog > :global(svg) {
    position: absolute;
    top: 18px;
    left: var(--space-2);
    color: var(--accent);
  }
  dialog :global(.combobox input) {
    height: 56px;
    padding-left: 48px;
    border-width: 0 0 1px;
    border-color: var(--line);
    border-radius: 0;
    outline: 0;
    font-size: var(--text-l);
  }
  dialog :global(.combobox .choices.inline) {
    max-height: min(416px, 60vh);
    margin: 0;
    padding: var(--space-1);
    border: 0;
  }
  p {
    padding: var(--space-3);
    text-align: center;
  }
</style>
