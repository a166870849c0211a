<!-- One card in full: its faces, its text, its other facts and its printings. -->
<script lang="ts">
  import FlipHorizontal from '@lucide/svelte/icons/refresh-cw';
  import type { Snippet } from 'svelte';
  import type { Card } from '#shared/cards/card.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { isLotr } from '#shared/cards/lotr/game.ts';
  import Button from '../ui/Button.svelte';
  import Select from '../ui/Select.svelte';
  import CardFacts from './CardFacts.svelte';
  import CardPicture from './CardPicture.svelte';
  import CardText from './CardText.svelte';
  import SourcesButton from './SourcesButton.svelte';

  interface Props {
    game: CardGame;
    card: Card;
    /** Without it, there is no menu of printings. */
    onselect?: ((card: Card) => void) | undefined;
    /** Puts the words beside the face, and not below it. */
    isWide?: boolean;
    /** What can be done with the card. */
    children?: Snippet;
  }

  const { game, card, onselect, isWide = false, children }: Props = $props();
  let turnedId = $state<string>();
  let hasBackPicture = $state(false);
  const isTurned = $derived(turnedId === card.id);
  const backText = $derived(game.cell(card, 'backText'));
  const text = $derived(isTurned && backText ? backText : game.cell(card, 'text'));
  const versions = $derived(game.versionsOf(card));
  const flavor = $derived(game.cell(card, 'flavor'));
  const printedCost = $derived(game.cell(card, 'printedCost'));
  const lacksText = $derived(isLotr(game) && !text && !flavor);

  function printingLabel(version: Card): string {
    const printing = game.fieldByKey('printing');
    return [game.label(version), printing ? game.cell(version, printing) : game.cell(version, 'rarity')]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<div class={['view', { wide: isWide }]}>
  <div class="face">
    <CardPicture
      {game}
      {card}
      side={isTurned ? 'back' : 'front'}
      showsText={false}
      bind:hasBack={hasBackPicture}
    />
  </div>
  <div class="words">
    {#if backText || hasBackPicture || isTurned}
      <Button icon={FlipHorizontal} onclick={() => (turnedId = isTurned ? undefined : card.id)} data-repeats>
        Turn over
      </Button>
    {/if}
    <p class="soft printing">
      {[...new Set([game.label(card), game.setName(card.set)])].filter(Boolean).join(' · ')}
    </p>
    {#if text || printedCost}
      <p class="text">
        {#if printedCost && !isTurned}<span class="cost"><CardText text={printedCost} /></span>{/if}
        <CardText {text} />
      </p>
    {:else if lacksText}
      <p class="text soft">Its rules text has not been added yet.</p>
    {/if}
    {@render children?.()}
    {#if onselect && versions.length > 1}
      <Select
        label="Printing"
        value={card.id}
        options={versions.map((version) => ({ value: version.id, label: printingLabel(version) }))}
        onchange={(id) => onselect(game.get(id) ?? card)}
      />
    {/if}
    {#if flavor && !(isTurned && backText)}<p class="flavor"><CardText text={flavor} /></p>{/if}
    {#if !isLotr(game) && !(isTurned && backText)}<CardFacts {game} {card} />{/if}
    <div class="sources"><SourcesButton {game} kind={lacksText ? 'plain' : 'quiet'} /></div>
  </div>
</div>

<style>
  .view,
  .words {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
  }
  .wide {
    display: grid;
    grid-template-columns: 216px minmax(0, 1fr);
    align-items: start;
    gap: var(--space-3);
  }
  .face {
    flex: none;
    aspect-ratio: 5 / 7;
  }
  .view:not(.wide) .printing {
    text-align: center;
  }
  .text,
  .flavor {
    font-size: var(--text-s);
    overflow-wrap: anywhere;
    user-select: text;
  }
  .text {
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .cost {
    display: block;
    margin-bottom: var(--space-half);
  }
  .flavor {
    color: var(--ink-soft);
    font-family: var(--serif);
  }
  .sources {
    margin: auto auto 0;
  }
  .wide .sources {
    margin-left: 0;
  }
</style>
