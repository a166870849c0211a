<!-- All about one printing: its lots, and how many more are wanted. It saves as it is changed. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { untrack } from 'svelte';
  import type { HeldCard } from '#shared/calls/collection.ts';
  import type { CardLookup } from '#shared/collection/card-lookup.ts';
  import { nameWithCode } from '#shared/collection/card-words.ts';
  import { copiesIn, type Lot, MOST_COPIES, NO_DETAILS } from '#shared/collection/holding.ts';
  import type { Catalogue, CatalogueCard } from '#shared/core/catalogue.ts';
  import { counted } from '#shared/core/words.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ShortList from '../ui/ShortList.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { AS_TYPED, setName } from './lines.ts';
  import LotFields from './LotFields.svelte';
  import MatchCard from './MatchCard.svelte';

  interface Props {
    collectionId: string;
    catalogue: Catalogue;
    lookup: CardLookup;
    card: CatalogueCard;
    held: HeldCard | undefined;
    onclose: () => void;
  }

  const { collectionId, catalogue, lookup, card, held, onclose }: Props = $props();
  const place = untrack(() => ({ collectionId, cardId: card.id }));
  // A card that is kept as typed is forgotten with its last lot, and another may yet be added here.
  const words = untrack(() => held?.words);
  const live = new Live(['collections'], () => call('collection:lots', place));
  const lots = $derived(live.value ?? []);
  const about = $derived([...card.sets.map((id) => setName(catalogue, id)), card.detail].filter(Boolean));

  function save(changed: Lot[]): void {
    void live.change(changed, call('collection:set-lots', { ...place, words, lots: changed }));
  }
</script>

<div style:--dialog-width="820px">
  <Dialog title={nameWithCode(card)} {onclose}>
    <p class="soft">{[...about, `${counted(copiesIn(lots), 'copy', 'copies')} owned`].join(' · ')}</p>
    {#if words && card.sets.includes(AS_TYPED)}<MatchCard
        {...place}
        {catalogue}
        {lookup}
        {words}
        ondone={onclose}
      />{/if}

    {#if lots.length > 0}
      <ShortList items={[...lots.entries()]}>
        {#snippet row([index, lot])}
          <div class="lot" role="group" aria-label="Lot {index + 1}">
            <Stepper
              label="Copies"
              value={lot.count}
              min={1}
              max={MOST_COPIES}
              onchange={(count) => save(lots.with(index, { ...lot, count }))}
            />
            <LotFields details={lot} onchange={(details) => save(lots.with(index, { ...lot, ...details }))} />
            <IconButton icon={Trash} label="Remove this lot" onclick={() => save(lots.toSpliced(index, 1))} />
          </div>
        {/snippet}
      </ShortList>
    {/if}

    <div class="foot">
      <Button icon={Plus} onclick={() => save([...lots, { ...NO_DETAILS, count: 1 }])}>Add a lot</Button>
      <span>More copies wanted</span>
      <Stepper
        label="More copies wanted"
        value={held?.wanted ?? 0}
        max={MOST_COPIES}
        onchange={(count) => call('collection:set-wanted', { ...place, words, count })}
      />
    </div>
  </Dialog>
</div>

<style>
  .lot,
  .foot {
    display: flex;
    align-items: end;
    gap: var(--space-1);
  }
  .lot {
    padding: var(--space-1) 0 12px;
    border-bottom: 1px solid var(--line);
  }
  .foot {
    align-items: center;
  }
  span {
    margin-left: auto;
  }
</style>
