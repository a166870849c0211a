<script lang="ts">
  import { counted, listed } from '#shared/core/words.ts';
  import { changesToKnownCards, putCards } from '#shared/randomizer/edit/cards.ts';
  import { readPastedCards } from '#shared/randomizer/edit/paste.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import ProblemList from '../../ui/ProblemList.svelte';
  import type { Draft } from './draft.svelte.ts';

  interface Props {
    draft: Draft;
    expansionId: string;
    locale: string;
    start: string;
    onclose: () => void;
  }

  const { draft, expansionId, locale, start, onclose }: Props = $props();
  let text = $derived(start);
  const { value, problems } = $derived(readPastedCards(text, locale));
  const rows = $derived(value ?? []);
  const names = $derived(
    rows.map(
      ({ id, titles, facts }) =>
        `${Object.values(titles)[0] ?? id ?? ''}${facts.price ? ` (${facts.price})` : ''}`,
    ),
  );

  const changes = $derived(changesToKnownCards(draft.files ?? [], locale, expansionId, rows));

  function add(): void {
    const cards = counted(rows.length, 'card');
    void draft.announce(`Pasted ${cards}.`, `pasting ${cards}`, (files) =>
      putCards(files, locale, expansionId, rows),
    );
    onclose();
  }
</script>

<Dialog title="Paste from a spreadsheet" closeLabel="Cancel" {onclose}>
  <p class="soft">
    The columns are title, price, types and tags. With a header row they may come in any order, and include
    Id, Kind, Needs, Expansion and translations such as title_de. A card that the game has already is updated.
  </p>
  <!-- svelte-ignore a11y_autofocus (pasting here is all that the dialog is for) -->
  <textarea class="field" aria-label="Cells" autofocus spellcheck="false" bind:value={text}></textarea>
  {#if rows.length > 0}<p aria-live="polite">{listed(names, 6)}</p>{/if}
  {#if changes.length > 0}
    <p class="changes">This changes cards that the game has. {listed(changes, 6)}.</p>{/if}
  {#if problems.length > 0}<ProblemList {problems} />{/if}
  {#snippet actions()}
    <Button kind="primary" disabled={rows.length === 0} onclick={add}>
      Add {counted(rows.length, 'card')}
    </Button>
  {/snippet}
</Dialog>

<style>
  .changes {
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--caution-wash);
  }
  textarea {
    height: 200px;
    padding: var(--space-1);
    tab-size: 16;
    white-space: pre;
    resize: none;
  }
</style>
