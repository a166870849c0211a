<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Coins from '@lucide/svelte/icons/coins';
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import MapIcon from '@lucide/svelte/icons/map';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Swords from '@lucide/svelte/icons/swords';
  import Tv from '@lucide/svelte/icons/tv';
  import { untrack } from 'svelte';
  import type { DeskView } from '#shared/calls/campaign.ts';
  import { formatMoment } from '#shared/campaign/calendar.ts';
  import { travellersOf } from '#shared/campaign/map/travel.ts';
  import { listed } from '#shared/core/words.ts';
  import { currentRoute, navigate } from '../core/navigation.svelte.ts';
  import { UndoStack } from '../core/undo.svelte.ts';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Page from '../ui/Page.svelte';
  import UndoButtons from '../ui/UndoButtons.svelte';
  import CalendarView from './calendar/CalendarView.svelte';
  import './desk.css';
  import { Desk, provideDesk } from './desk.svelte.ts';
  import DiceView from './dice/DiceView.svelte';
  import DisplayView from './display/DisplayView.svelte';
  import HandoutsView from './handouts/HandoutsView.svelte';
  import type { LiveCampaign } from './live-campaign.svelte.ts';
  import MapView from './map/MapView.svelte';
  import Later from './parts/Later.svelte';
  import PartyView from './party/PartyView.svelte';
  import RulesView from './rules/RulesView.svelte';
  import TablesView from './tables/TablesView.svelte';
  import TreasureView from './treasure/TreasureView.svelte';

  interface Props {
    campaignId: string;
    live: LiveCampaign;
    first: DeskView;
  }

  const VIEWS = [
    { id: 'party', name: 'Party', icon: Swords, View: PartyView },
    { id: 'dice', name: 'Dice', icon: Dice5, View: DiceView },
    { id: 'tables', name: 'Tables', icon: ListOrdered, View: TablesView },
    { id: 'treasure', name: 'Treasure', icon: Coins, View: TreasureView },
    { id: 'calendar', name: 'Calendar', icon: CalendarDays, View: CalendarView },
    { id: 'map', name: 'Map', icon: MapIcon, View: MapView },
    { id: 'handouts', name: 'Handouts', icon: ScrollText, View: HandoutsView },
    { id: 'display', name: 'Display', icon: Tv, View: DisplayView },
    { id: 'rules', name: 'Rules', icon: BookOpen, View: RulesView },
  ] as const;

  const { campaignId, live, first }: Props = $props();
  const desk = provideDesk(untrack(() => new Desk(campaignId, live, first)));
  const current = $derived(VIEWS.find(({ id }) => id === currentRoute().path[1]) ?? VIEWS[0]);
  const places = $derived(
    listed(
      travellersOf(desk.campaign).map(({ place }) => place.name),
      3,
    ),
  );
  const subtitle = $derived([formatMoment(desk.now, desk.rules), places].filter(Boolean).join(' · '));
  const undo = new UndoStack(() => desk.scope);
</script>

<Page title={desk.view.title} {subtitle}>
  {#snippet lead()}
    <IconButton
      icon={ArrowLeft}
      label="All campaigns"
      onclick={() => navigate({ tool: 'campaign', path: [''] })}
    />
  {/snippet}
  {#snippet actions()}
    <UndoButtons {undo} />
    <Button icon={Tv} onclick={() => desk.openDisplay()}>Players’ display</Button>
  {/snippet}
  <div class="desk">
    <nav aria-label="Parts of the desk">
      {#each VIEWS as { id, name, icon: Glyph } (id)}
        <button type="button" aria-current={id === current.id && 'page'} onclick={() => desk.pick(id)}>
          <Glyph size={16} />{name}
        </button>
      {/each}
    </nav>
    <Later frames={1}><current.View /></Later>
  </div>
</Page>

<style>
  .desk {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    min-height: 0;
    margin: calc(-1 * var(--space-half)) 0 calc(-1 * var(--space-1));
    container-type: inline-size;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 1px solid var(--line);
  }
  button {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-bottom: -1px;
    padding: var(--space-1) clamp(5px, 1.9cqw - 9px, 16px);
    border-bottom: 2px solid transparent;
    outline-offset: -2px;
    color: var(--ink-soft);
    font-weight: 550;
  }
  button:hover {
    color: var(--ink);
  }
  button[aria-current='page'] {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
