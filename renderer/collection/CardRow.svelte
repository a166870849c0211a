<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Snippet } from 'svelte';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import type { HeldCard } from '#shared/collection/holding.ts';
  import { formatAmounts } from '#shared/collection/price.ts';
  import type { CatalogueCard } from '#shared/core/catalogue.ts';
  import { previewOnHover } from '../cards/hover-preview.ts';
  import type { Counted } from './views.ts';

  interface Props {
    card: CatalogueCard;
    game: CardGame | undefined;
    held: HeldCard | undefined;
    /** Whether the list has a column for codes. */
    hasCode: boolean;
    setName: string;
    /** What the stepper shows. The other counts are badges. */
    counts: Counted;
    stepper: Snippet;
    onopen: () => void;
  }

  const BADGES = [
    ['copies', 'Own'],
    ['wanted', 'Want'],
    ['forTrade', 'Trade'],
  ] as const;

  const { card, game, held, hasCode, setName, counts, stepper, onopen }: Props = $props();
  const printing = $derived(game?.get(card.id));
  const paid = $derived(formatAmounts(held?.paid ?? {}));
</script>

<div role="listitem" data-tone={card.tone}>
  <button type="button" onclick={onopen}>
    {#if hasCode}<span class="code figures one-line">{card.code || card.number || '?'}</span>{/if}
    <span class="words" {@attach game && printing && previewOnHover(game, printing)}>
      <span class={['one-line', { owned: held?.copies }]}>{card.name}</span>
      <span class="soft one-line">
        {#if held?.summary}<span class="summary">{held.summary}</span> ·{/if}
        {[setName, card.detail].filter(Boolean).join(' · ')}
      </span>
    </span>
    {#each BADGES as [counted, word] (counted)}
      {#if counted !== counts && held?.[counted]}<span class="badge figures">
          {word}
          {held[counted]}
        </span>{/if}
    {/each}
    {#if paid}<span class="soft figures paid" title="Paid for all copies">{paid}</span>{/if}
    <Pencil size={14} />
  </button>
  {@render stepper()}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    height: 48px;
    padding-right: 12px;
    border-bottom: 1px solid var(--line);
  }
  div:hover {
    background: var(--hover);
  }
  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    min-width: 0;
    height: 100%;
    padding: 0 12px;
    outline-offset: -2px;
  }
  button > :global(svg) {
    color: var(--ink-soft);
    opacity: 0;
  }
  div:is(:hover, :focus-within) button > :global(svg) {
    opacity: 1;
  }
  .code,
  .badge {
    flex: none;
    padding: 2px var(--space-1);
    border-radius: var(--radius);
    font-size: var(--text-xs);
    font-weight: 600;
  }
  .code {
    width: 68px;
    padding-inline: 2px;
    background: var(--tone-wash);
    color: var(--tone-ink);
    text-align: center;
  }
  .badge {
    background: var(--accent-wash);
    color: var(--accent);
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.3;
  }
  .paid {
    flex: none;
  }
  .owned {
    font-weight: 650;
  }
  .summary {
    color: var(--ink);
  }
</style>
