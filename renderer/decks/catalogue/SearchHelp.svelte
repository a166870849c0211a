<script lang="ts">
  import { FACETS } from '#shared/decks/search/facets.ts';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    onclose: () => void;
  }

  const EXAMPLES = {
    'ara rang': 'Beginnings of words, in names, facts and card text',
    '1R89': 'A collector’s number',
    '"white hand"': 'Words in this order',
    'culture:gondor,rohan type:companion': 'Facts; a comma means either',
    'cost<=3 strength>7 set:1-3': 'Comparisons and ranges',
    '-keyword:ranger': 'Without',
    '(race:elf OR race:dwarf) is:unique': 'Alternatives and groups',
    'format:movie': 'Played in a format',
    'owned, owned>=2, owned:0': 'In your collection',
    'name:sam, text:exert, lore:shire': 'In one place only',
    'sort:cost': 'Or name, strength, vitality, site',
  };
  const KEYS = {
    'Ctrl+F': 'Go to the search box',
    'Up, Down': 'Move through the cards',
    'Enter, Shift+Enter': 'Add a copy, remove a copy',
    'Alt+0 to Alt+4': 'Set the number of copies',
    'Ctrl+Enter': 'Make the card the Ring-bearer',
  };

  const { onclose }: Props = $props();
</script>

{#snippet table(rows: Record<string, string>)}
  <dl>
    {#each Object.entries(rows) as [typed, meaning] (typed)}
      <dt>{typed}</dt>
      <dd>{meaning}</dd>
    {/each}
  </dl>
{/snippet}

<Dialog --dialog-width="720px" title="Searching" {onclose}>
  {@render table(EXAMPLES)}
  <p class="soft">The facts are {FACETS.map(({ field }) => field).join(', ')}.</p>
  <h3>Keys</h3>
  {@render table(KEYS)}
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: 45% 1fr;
    gap: var(--space-half) var(--space-2);
  }
  dt {
    color: var(--accent);
    font-weight: 550;
    font-variant-ligatures: none;
    user-select: text;
  }
</style>
