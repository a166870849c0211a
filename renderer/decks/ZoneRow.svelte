<script lang="ts">
  import ArrowRightLeft from '@lucide/svelte/icons/arrow-right-left';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import X from '@lucide/svelte/icons/x';
  import { type Card, fullName } from '#shared/cards/card.ts';
  import { fitsZone, layoutOf, MAYBE, type Zone } from '#shared/decks/layout.ts';
  import CardLine from '../cards/CardLine.svelte';
  import { previewOnHover } from '../cards/hover-preview.ts';
  import IconButton from '../ui/IconButton.svelte';
  import type { MenuItem } from '../ui/Menu.svelte';
  import type { PaneProps } from './pane.ts';

  interface Props extends PaneProps {
    zone: Zone;
    card: Card;
    quantity: number;
    isAtFault: boolean;
  }

  const { game, zone, card, quantity, isAtFault, selected, onselect, onedit }: Props = $props();
  const name = $derived(fullName(card));
  const hasCopies = $derived(zone.holds === 'copies');
  const edit = $derived({ zone: zone.id, id: card.id, copies: 1 });

  function moves(): MenuItem[] {
    const others = [...layoutOf(game).zones, MAYBE].filter(
      ({ id }) => id !== zone.id && fitsZone(game, card, id),
    );
    return others.flatMap(({ id: to, label, holds }) => {
      const move = (what: string, copies: number): MenuItem => ({
        label: `Move ${what}to ${label}`,
        run: () => onedit({ kind: 'move', ...edit, to, copies }),
      });
      return quantity > 1 && holds === 'copies' ? [move('one ', 1), move('all ', quantity)] : [move('', 1)];
    });
  }
</script>

<li class={{ selected: card === selected }}>
  <button type="button" onclick={() => onselect(card)} {@attach previewOnHover(game, card)}>
    {#if hasCopies}<b class="figures">{quantity}×</b>{/if}
    <CardLine {game} {card} />
    {#if isAtFault}
      <span class="fault" role="img" aria-label="Breaks a rule" title="Breaks a rule">
        <TriangleAlert size={14} />
      </span>
    {/if}
  </button>
  <span class="steps">
    {#if card === selected}
      {#await import('../ui/Menu.svelte') then { default: Menu }}
        <Menu small icon={ArrowRightLeft} label="Move {name}" items={moves()} />
      {/await}
    {/if}
    <IconButton
      small
      icon={hasCopies ? Minus : X}
      label="Remove {name}"
      data-repeats
      onclick={() => onedit({ kind: 'remove', ...edit })}
    />
    {#if hasCopies}
      <IconButton
        small
        icon={Plus}
        label="Add {name}"
        data-repeats
        onclick={() => onedit({ kind: 'add', ...edit })}
      />
    {/if}
  </span>
</li>

<style>
  li,
  button {
    display: flex;
    align-items: center;
    border-radius: var(--radius);
  }
  li {
    break-inside: avoid;
  }
  li:hover {
    background: var(--hover);
  }
  li.selected {
    background: var(--accent-wash);
  }
  button {
    flex: 1;
    gap: var(--space-1);
    min-width: 0;
    height: 26px;
    padding-left: var(--space-half);
  }
  b {
    min-width: 26px;
    font-size: var(--text-s);
    text-align: right;
  }
  .fault {
    display: flex;
    color: var(--danger);
  }
  .steps {
    display: flex;
    opacity: 0;
  }
  li:is(:hover, :focus-within, .selected) .steps {
    opacity: 1;
  }
</style>
