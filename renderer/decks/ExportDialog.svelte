<script lang="ts">
  import { counted } from '#shared/core/words.ts';
  import { DECK_TARGETS, type DeckTarget, targetsFor } from '#shared/decks/files/targets.ts';
  import { call } from '../core/bridge.ts';
  import { copyText } from '../core/clipboard.ts';
  import { notifyWritten } from '../core/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    deckIds: string[];
    cardGameId: string;
    onclose: () => void;
  }

  const USES: Record<DeckTarget | 'pdf', string> = {
    dck: 'For SdA and gccg.',
    dek: 'For LackeyCCG.',
    text: 'For a forum or a friend. It reads back whole.',
    gemp: 'For the import box of Gemp’s deck builder, without name or notes.',
    arena: 'For Arena, Moxfield and most deck sites.',
    lackey: 'For LackeyCCG’s paste box.',
    cod: 'For Cockatrice.',
    o8d: 'For OCTGN.',
    csv: 'For a spreadsheet. It reads back whole.',
    pdf: 'A deck list to print.',
  };

  const { deckIds, cardGameId, onclose }: Props = $props();
  const only = $derived(deckIds.length === 1 ? deckIds[0] : undefined);

  async function save(target: DeckTarget | 'pdf'): Promise<void> {
    const result = await call('deck-list:export', { deckIds, target });
    if (result) onclose();
    notifyWritten('Exported', result);
  }

  async function copy(deckId: string, target: DeckTarget): Promise<void> {
    const { text, problems } = await call('deck-list:as-text', { deckId, target });
    onclose();
    await copyText(text, 'the deck', problems);
  }
</script>

<Dialog title="Export {only ? 'the deck' : counted(deckIds.length, 'deck')}" closeLabel="Cancel" {onclose}>
  <ul>
    {#each [...targetsFor(cardGameId), 'pdf'] as const as target (target)}
      {const name = $derived(target === 'pdf' ? 'PDF' : DECK_TARGETS[target].name)}
      <li>
        <div>
          <h3>{name}</h3>
          <p class="soft">{USES[target]}</p>
        </div>
        {#if only && target !== 'pdf'}<Button aria-label="Copy as {name}" onclick={() => copy(only, target)}>
            Copy
          </Button>{/if}
        <Button aria-label="Save as {name}" onclick={() => save(target)}>Save…</Button>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-1) 0;
    border-top: 1px solid var(--line);
  }
  div {
    flex: 1;
  }
</style>
