<!-- A card on one line of a list: its cost or site number in its colour, and its name. -->
<script lang="ts">
  import { type Card, describeCard, fullName, isErrata, toneOf } from '#shared/decks/card.ts';

  interface Props {
    card: Card;
  }

  const { card }: Props = $props();
  const isSite = $derived(card.type === 'Site');
</script>

<span
  class={['chip figures', { square: isSite }]}
  data-tone={toneOf(card)}
  title={describeCard(card)}
  aria-hidden="true"
>
  {(isSite ? card.siteNumber : card.twilight) ?? '–'}
</span>
<span class="name one-line" title={fullName(card)}>
  {card.title}{#if card.subtitle}<span class="subtitle">, {card.subtitle}</span>{/if}{#if isErrata(card)}<span
      class="subtitle"
    >
      &nbsp;(errata)
    </span>{/if}
</span>

<style>
  .chip {
    display: grid;
    flex: none;
    place-items: center;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--tone);
    color: #fff;
    font-size: 11px;
    font-weight: 650;
  }
  .square {
    border-radius: 4px;
  }
  .name {
    flex: 1;
    font-size: var(--text-s);
    font-weight: 550;
  }
  .subtitle {
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
