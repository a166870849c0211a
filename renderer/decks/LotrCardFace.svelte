<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import Flag from '@lucide/svelte/icons/flag';
  import Gem from '@lucide/svelte/icons/gem';
  import House from '@lucide/svelte/icons/house';
  import MapIcon from '@lucide/svelte/icons/map';
  import Mountain from '@lucide/svelte/icons/mountain';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import ShieldHalf from '@lucide/svelte/icons/shield-half';
  import Skull from '@lucide/svelte/icons/skull';
  import Sword from '@lucide/svelte/icons/sword';
  import Zap from '@lucide/svelte/icons/zap';
  import { type Card, toneOf } from '#shared/decks/card.ts';
  import CardFace from '../ui/CardFace.svelte';
  import Coin from '../ui/Coin.svelte';
  import type { Icon } from '../ui/icon.ts';

  interface Props {
    card: Card;
    /** For a tile, which has room for the figures only. */
    small?: boolean;
  }

  const EMBLEMS: Partial<Record<string, Icon>> = {
    Ally: House,
    Artifact: Gem,
    Companion: ShieldHalf,
    Event: Zap,
    Follower: Flag,
    Map: MapIcon,
    Minion: Skull,
    Possession: Sword,
    Site: Mountain,
    'The One Ring': Circle,
  };
  const CHARACTERS = ['Ally', 'Companion', 'Minion'];

  const { card, small = false }: Props = $props();
  const traits = $derived(
    [
      ...card.phases,
      ...card.keywords,
      card.signet && `${card.signet} signet`,
      card.home && `Home ${card.home}`,
    ].filter(Boolean),
  );
  const stats = $derived(
    Object.entries({
      Strength: asPrinted(card.strength),
      Vitality: asPrinted(card.vitality),
      Resistance: asPrinted(card.resistance),
      Site: card.siteNumber,
    }).filter(([, value]) => value !== null),
  );

  /** On a card that is borne, the numbers are modifiers. */
  function asPrinted(value: number | null): string | null {
    if (value === null) return null;
    return value > 0 && !CHARACTERS.includes(card.type) ? `+${value}` : String(value).replace('-', '−');
  }
</script>

<CardFace
  --title-size="8.5cqw"
  tone={toneOf(card)}
  title="{card.unique ? '•\u00a0' : ''}{card.title}"
  subtitle={card.subtitle}
  emblem={EMBLEMS[card.type] ?? ScrollText}
  band={[card.culture || card.block, card.type, !small && (card.race || card.itemClass)]
    .filter(Boolean)
    .join(' · ')}
>
  {#snippet badge()}
    {#if card.twilight !== null}<Coin dark label="Twilight" value={card.twilight} />{/if}
  {/snippet}
  <div class="facts">
    {#if traits.length > 0 && !(small && stats.length > 0)}<p>{traits.join('. ')}.</p>{/if}
    {#if stats.length > 0}
      <dl>
        {#each stats as [name, value] (name)}
          <div>
            <dt>{small && name !== 'Site' ? name.slice(0, 3) : name}</dt>
            <dd>{value}</dd>
          </div>
        {/each}
      </dl>
    {/if}
  </div>
</CardFace>

<style>
  .facts {
    display: grid;
    align-content: center;
    gap: 2cqw;
    min-height: 30cqw;
    padding: 3cqw;
    text-align: center;
  }
  p {
    font-size: max(11px, 5cqw);
    font-weight: 550;
    line-height: 1.25;
  }
  dl {
    display: flex;
    justify-content: space-evenly;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
  }
  dt {
    color: var(--ink-soft);
    font-size: max(10px, 4.2cqw);
  }
  dd {
    color: var(--tone-ink);
    font: 700 10cqw / 1.1 var(--serif);
  }
</style>
