<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import { formatDuration, formatMoment } from '#shared/campaign/calendar.ts';
  import type { Place } from '#shared/campaign/campaign.ts';
  import { formatMiles, type Journey, type Preference } from '#shared/campaign/map/travel.ts';
  import { locationAt } from '#shared/campaign/map/whereabouts.ts';
  import { partyOf } from '#shared/campaign/members.ts';
  import { listed } from '#shared/core/words.ts';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { announce, useDesk } from '../desk.svelte.ts';

  interface Props {
    place: Place;
    /** Where the party is. */
    start: Place | undefined;
    journey: Journey | null;
    prefer: Preference;
  }

  const PREFERENCES = [
    { value: 'quickest', label: 'Quickest' },
    { value: 'shortest', label: 'Shortest' },
  ] as const;

  let { place, start, journey, prefer = $bindable() }: Props = $props();
  const desk = useDesk();
  const ids = $derived(partyOf(desk.campaign).map(({ id }) => id));
</script>

{#if ids.length > 0 && start?.id !== place.id}
  <Panel title="To {place.name}">
    {#if journey}
      <div>
        <p class="answer">{formatDuration(journey.seconds, desk.rules)}</p>
        <p class="soft">
          {formatMiles(journey.miles)}{journey.places.length > 2
            ? `, by ${listed(journey.places.slice(1, -1).map(({ name }) => name))}`
            : ''}. Arrives {formatMoment(desk.now + journey.seconds, desk.rules)}.
        </p>
      </div>
      <Segmented label="Way" value={prefer} options={PREFERENCES} onchange={(value) => (prefer = value)} />
      <Button
        kind="primary"
        icon={Footprints}
        onclick={async () => announce(await desk.do('campaign:travel', { toId: place.id, prefer }))}
      >
        Travel
      </Button>
    {:else}
      <p class="soft">
        {start
          ? `No routes that the whole party can take lead here from ${start.name}.`
          : 'The party is at no place yet.'}
      </p>
      <Button onclick={() => desk.do('campaign:put', { ids, location: locationAt(place) })}>
        Put the party here
      </Button>
    {/if}
  </Panel>
{/if}
