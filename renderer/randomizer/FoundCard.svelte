<!-- A card that was looked up by its name. -->
<script lang="ts">
  import { listed } from '#shared/core/words.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import CardDialog from '../ui/CardDialog.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import GameCardFace from './GameCardFace.svelte';
  import { banning, locking, type TableProps } from './table.ts';

  const { view, set, cardId, onclose }: TableProps & { cardId: string; onclose: () => void } = $props();
  const gameId = $derived(view.game.id);
  const { options } = $derived(view);
  const all = new Live(['randomizer-games'], () => call('randomizer:cards', { gameId }));
  const card = $derived(all.value?.find(({ id }) => id === cardId));
  const boxes = $derived(view.game.expansions.filter(({ id }) => card?.expansions.includes(id)));
</script>

{#if card}
  <CardDialog title={card.title} {onclose}>
    {#snippet face()}<GameCardFace card={{ ...card, box: boxes[0]?.title ?? '' }} />{/snippet}
    <p>In {listed(boxes.map(({ title }) => title))}.</p>
    {#if card.tags.length > 0}<p class="soft">Tags: {card.tags.join(', ')}</p>{/if}
    <Checkbox
      label="Always draw it"
      checked={options.locked.includes(cardId)}
      onchange={(isOn) => set(locking(options, cardId, isOn))}
    />
    <Checkbox
      label="Never draw it"
      checked={options.banned.includes(cardId)}
      onchange={(isOn) => set(banning(options, cardId, isOn))}
    />
  </CardDialog>
{/if}
