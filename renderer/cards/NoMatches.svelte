<script lang="ts">
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { isLotr } from '#shared/cards/lotr/game.ts';
  import type { SearchResult } from '#shared/cards/search/card-search.ts';
  import Button from '../ui/Button.svelte';
  import SourcesButton from './SourcesButton.svelte';

  interface Props {
    game: CardGame;
    result: SearchResult;
    onsearch: (query: string) => void;
    /** Given while filters are on. */
    onclear: (() => void) | undefined;
  }

  const { game, result, onsearch, onclear }: Props = $props();
</script>

<div>
  <p class="soft">{result.problems[0]?.message ?? 'No card matches.'}</p>
  {#each result.suggestions as suggestion (suggestion)}
    <button type="button" onclick={() => onsearch(suggestion)}>Did you mean <b>{suggestion}</b>?</button>
  {/each}
  {#if onclear}<Button onclick={onclear}>Clear the filters</Button>{/if}
  {#if isLotr(game) && !game.hasText}
    <p class="soft">Rules text is searched too, once it has been added.</p>
    <SourcesButton {game} />
  {/if}
</div>

<style>
  div {
    display: grid;
    place-content: start;
    justify-items: start;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2);
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  button {
    min-height: 24px;
  }
  b {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
