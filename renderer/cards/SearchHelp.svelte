<script lang="ts">
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { searchExamples } from '#shared/cards/search/examples.ts';
  import { searchableFields } from '#shared/cards/search/fields.ts';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    game: CardGame;
    /** Those of the tool that the search is in. */
    keys: Record<string, string>;
    onclose: () => void;
  }

  const KEYS = { 'Ctrl+F': 'Go to the search box', 'Up, Down': 'Move through the cards' };

  const MODIFIER = navigator.userAgent.includes('Macintosh') ? 'Cmd' : 'Ctrl';

  const { game, keys, onclose }: Props = $props();
</script>

{#snippet table(rows: [string, string][])}
  <dl>
    {#each rows as [typed, meaning] (meaning)}
      <dt>{typed}</dt>
      <dd>{meaning}</dd>
    {/each}
  </dl>
{/snippet}

<Dialog --dialog-width="720px" title="Searching" {onclose}>
  {@render table(searchExamples(game))}
  <p class="soft">
    The fields are {searchableFields(game)
      .map(({ key }) => key)
      .join(', ')}.
  </p>
  <h3>Keys</h3>
  {@render table(
    Object.entries({ ...KEYS, ...keys }).map(([key, meaning]) => [key.replace('Ctrl', MODIFIER), meaning]),
  )}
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
