<!-- All about one printing: the card, its lots, and how many more are wanted. It saves as it is changed. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { nameWithCode, wordsOf } from '#shared/collection/card-words.ts';
  import { copiesIn, type Lot, MOST_COPIES, NO_DETAILS } from '#shared/collection/holding.ts';
  import { formatAmounts, paidFor } from '#shared/collection/price.ts';
  import type { CatalogueCard } from '#shared/core/catalogue.ts';
  import { counted } from '#shared/core/words.ts';
  import CardView from '../cards/CardView.svelte';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import type { UndoStack } from '../core/undo.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ShortList from '../ui/ShortList.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import UndoButtons from '../ui/UndoButtons.svelte';
  import type { HeldCards } from './held-cards.svelte.ts';
  import type { GameCards } from './load-cards.ts';
  import LotEditor from './LotEditor.svelte';
  import MatchCard from './MatchCard.svelte';

  interface Props {
    collectionId: string;
    cards: GameCards;
    /** Whether the game has more to show of a card than its name. */
    showsFace: boolean;
    card: CatalogueCard;
    held: HeldCards;
    undo: UndoStack;
    onclose: () => void;
  }

  const { collectionId, cards, showsFace, card, held, undo, onclose }: Props = $props();
  const target = untrack(() => ({
    collectionId,
    cardId: card.id,
    words: held.get(card.id)?.words ?? wordsOf(card, cards.lookup.catalogue),
  }));
  const live = new Live(['collections'], () => call('collection:lots', target));
  const lots = $derived(live.value ?? []);
  const printing = $derived(cards.game.get(card.id));
  const paid = $derived(formatAmounts(paidFor(lots)));
  const about = $derived([
    ...(printing && !showsFace ? [target.words.set, card.detail] : []),
    `${counted(copiesIn(lots), 'copy', 'copies')} owned`,
    paid && `${paid} paid`,
  ]);

  function save(changed: Lot[], run?: string): Promise<void> {
    return live.change(changed, call('collection:set-lots', { ...target, lots: changed, run }));
  }

  function want(count: number, run?: string): Promise<void> {
    return held.change(
      card.id,
      { words: target.words, wanted: count },
      call('collection:set-wanted', { ...target, count, run }),
    );
  }
</script>

<div style:--dialog-width={printing && showsFace ? '1000px' : '760px'}>
  <Dialog title={nameWithCode(card)} {onclose}>
    <div class="columns">
      {#if printing && showsFace}<div class="card"><CardView game={cards.game} card={printing} /></div>{/if}
      <div class="lots">
        <div class="line">
          <p class="soft">{about.filter(Boolean).join(' · ')}</p>
          <span>More copies wanted</span>
          <Stepper
            label="More copies wanted"
            value={held.get(card.id)?.wanted ?? 0}
            max={MOST_COPIES}
            onchange={want}
          />
          <UndoButtons {undo} />
        </div>
        {#if !cards.lookup.card(card.id)}<MatchCard {...target} {cards} ondone={onclose} />{/if}
        {#if lots.length > 0}
          <ShortList items={[...lots.entries()]}>
            {#snippet row([index, lot])}
              <LotEditor
                label="Lot {index + 1}"
                {lot}
                onchange={(changed, run) => save(lots.with(index, changed), run)}
                onremove={() => save(lots.toSpliced(index, 1))}
              />
            {/snippet}
          </ShortList>
        {/if}
        <div class="line">
          <Button icon={Plus} onclick={() => save([...lots, { ...NO_DETAILS, count: 1 }])}>Add a lot</Button>
          <p class="soft">
            A lot is copies that are alike: in finish, condition, language, location and price.
          </p>
        </div>
      </div>
    </div>
  </Dialog>
</div>

<style>
  .columns {
    display: flex;
    align-items: start;
    gap: var(--space-3);
    min-height: min(440px, 56vh);
  }
  .card {
    flex: 0 0 clamp(184px, 22%, 216px);
    min-width: 0;
  }
  .lots {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
  }
  .line p {
    flex: 1 1 120px;
  }
</style>
