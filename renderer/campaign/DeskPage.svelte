<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Coins from '@lucide/svelte/icons/coins';
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import MapIcon from '@lucide/svelte/icons/map';
  import Redo from '@lucide/svelte/icons/redo-2';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Swords from '@lucide/svelte/icons/swords';
  import Tv from '@lucide/svelte/icons/tv';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { untrack } from 'svelte';
  import type { DeskView } from '#shared/calls/campaign.ts';
  import { formatMoment } from '#shared/campaign/calendar.ts';
  import { partyPlace } from '#shared/campaign/map/travel.ts';
  import { offerCommand } from '../core/commands.svelte.ts';
  import type { Live } from '../core/live.svelte.ts';
  import { currentRoute, navigate } from '../core/navigation.svelte.ts';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Page from '../ui/Page.svelte';
  import CalendarView from './calendar/CalendarView.svelte';
  import './desk.css';
  import { Desk, provideDesk } from './desk.svelte.ts';
  import DiceView from './dice/DiceView.svelte';
  import DisplayView from './display/DisplayView.svelte';
  import HandoutsView from './handouts/HandoutsView.svelte';
  import MapView from './map/MapView.svelte';
  import PartyView from './party/PartyView.svelte';
  import RulesView from './rules/RulesView.svelte';
  import TreasureView from './treasure/TreasureView.svelte';

  interface Props {
    campaignId: string;
    live: Live<DeskView | null>;
    first: DeskView;
  }

  const VIEWS = [
    { id: 'party', name: 'Party', icon: Swords, View: PartyView },
    { id: 'dice', name: 'Dice', icon: Dice5, View: DiceView },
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
  const subtitle = $derived(
    [formatMoment(desk.now, desk.rules), partyPlace(desk.campaign)?.name].filter(Boolean).join(' · '),
  );

  const step = (stack: 'undo' | 'redo'): unknown => desk.do('campaign:step', { stack });
  for (const stack of ['undo', 'redo'] as const)
    offerCommand(
      stack,
      () => step(stack),
      () => desk.view[stack] !== null,
    );
</script>

<Page title={desk.campaign.setting.name} {subtitle}>
  {#snippet actions()}
    <IconButton
      icon={Undo}
      label="Undo {desk.view.undo ?? ''}"
      disabled={!desk.view.undo}
      onclick={() => step('undo')}
    />
    <IconButton
      icon={Redo}
      label="Redo {desk.view.redo ?? ''}"
      disabled={!desk.view.redo}
      onclick={() => step('redo')}
    />
    <Button onclick={() => navigate({ tool: 'campaign', path: [''] })}>Campaigns</Button>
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
    <current.View />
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
    padding: var(--space-1) clamp(8px, 1.3cqw, 16px);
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
