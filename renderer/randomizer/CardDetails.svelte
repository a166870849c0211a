<!-- One card: its facts, its names in other languages, and how its plays went. -->
<script lang="ts">
  import { counted, listed } from '#shared/core/words.ts';
  import { boxOf } from '#shared/randomizer/sort.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import CardDialog from '../ui/CardDialog.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import GameCardFace from './GameCardFace.svelte';
  import { languageName } from './language-name.ts';
  import { banning, locking, type TableProps } from './table.ts';

  const { view, set, cardId, onclose }: TableProps & { cardId: string; onclose: () => void } = $props();
  const { game, options } = $derived(view);
  const gameId = $derived(game.id);
  const details = new Live(['randomizer-games', 'plays'], () => call('randomizer:card', { gameId, cardId }));
  const pictures = new Live(['randomizer-games'], () =>
    call('randomizer:pictures', { gameId, cardIds: [cardId] }),
  );
</script>

{#if details.value}
  {const { card, needs, names, plays, lastPlayed, won, lost, players } = $derived(details.value)}
  {const boxIndex = $derived(game.expansions.findIndex(({ id }) => id === boxOf(card, [], options.owned)))}
  {const facts = $derived([
    [
      'In',
      listed(game.expansions.filter(({ id }) => card.expansions.includes(id)).map(({ title }) => title)),
    ],
    ['Tags', card.tags.join(', ')],
    ['Brings', needs.join('; ')],
    ['Also called', card.aliases?.join(', ')],
    ...names.map(({ locale, title }) => [languageName(locale), title]),
    ['Played', lastPlayed ? `${counted(plays, 'time')}, last on ${lastPlayed}` : 'Not yet'],
    ['Results', won + lost > 0 && `${won} won, ${lost} lost`],
    ['Wins', listed(players.map((player) => `${player.name} ${player.wins} of ${player.plays}`))],
  ] as const)}
  <CardDialog title={card.title} {onclose}>
    {#snippet face()}
      <GameCardFace
        card={{ ...card, box: game.expansions[boxIndex]?.title ?? '', boxIndex }}
        priceName={game.priceName}
        picture={pictures.value?.[cardId]}
      />
    {/snippet}
    <dl>
      {#each facts.filter(([, text]) => text) as [name, text] (name)}
        <dt class="soft">{name}</dt>
        <dd>{text}</dd>
      {/each}
    </dl>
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

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-half) var(--space-2);
    user-select: text;
  }
</style>
