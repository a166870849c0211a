<!-- What a card says in the fields that have no place of their own. -->
<script lang="ts">
  import type { Card } from '#shared/cards/card.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import type { FieldRole } from '#shared/cards/definition.ts';
  import { fieldTitle } from '#shared/cards/field-title.ts';
  import CardText from './CardText.svelte';

  interface Props {
    game: CardGame;
    card: Card;
  }

  const SHOWN: (FieldRole | undefined)[] = [
    undefined,
    'traits',
    'rarity',
    'limit',
    'legal',
    'banned',
    'restricted',
  ];

  const { game, card }: Props = $props();
  const facts = $derived(
    game.definition.fields
      .filter(({ role }) => SHOWN.includes(role))
      .map((field) => ({ field, text: game.cell(card, field) }))
      .filter(({ text }) => text !== ''),
  );
</script>

<dl>
  {#each facts as { field, text } (field.key)}
    <div class={{ long: text.length > 24 }}>
      <dt>{fieldTitle(field)}</dt>
      <dd><CardText {text} /></dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    gap: var(--space-half);
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
    user-select: text;
  }
  div:not(.long) {
    display: flex;
    justify-content: space-between;
    gap: var(--space-1);
  }
  dt {
    color: var(--ink-soft);
  }
</style>
