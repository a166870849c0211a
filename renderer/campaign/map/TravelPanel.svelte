<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import { formatDuration, formatMoment } from '#shared/campaign/calendar.ts';
  import type { Place } from '#shared/campaign/campaign.ts';
  import {
    formatMiles,
    type Journey,
    type Preference,
    type Travellers,
  } from '#shared/campaign/map/travel.ts';
  import { locationAt, whereIs } from '#shared/campaign/map/whereabouts.ts';
  import { partyOf } from '#shared/campaign/members.ts';
  import { listed } from '#shared/core/words.ts';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Select from '../../ui/Select.svelte';
  import { announce, useDesk } from '../desk.svelte.ts';

  interface Props {
    place: Place;
    /** Those who are at other places, and which of them would go. */
    groups: Travellers[];
    travellers: Travellers | undefined;
    journey: Journey | null;
    prefer: Preference;
    onchoose: (placeId: number) => void;
  }

  const PREFERENCES = [
    { value: 'quickest', label: 'Quickest' },
    { value: 'shortest', label: 'Shortest' },
  ] as const;

  let { place, groups, travellers, journey, prefer = $bindable(), onchoose }: Props = $props();
  const desk = useDesk();
  const party = $derived(partyOf(desk.campaign));
  const going = $derived(
    travellers?.members ?? party.filter((member) => whereIs(member)?.placeId !== place.id),
  );
  const isWhole = $derived(going.length === party.length);
  const isFighting = $derived(desk.campaign.setting.round > 0);

  const describe = ({ members, place: start }: Travellers): string =>
    `${listed(
      members.map(({ name }) => name),
      3,
    )}, from ${start.name}`;

  async function travel(): Promise<void> {
    announce(await desk.do('campaign:travel', { fromId: travellers?.place.id, toId: place.id, prefer }));
  }
</script>

{#if going.length > 0}
  <Panel title="To {place.name}">
    {#if travellers && groups.length > 1}
      <Select
        label="Who travels"
        value={travellers.place.id}
        options={groups.map((group) => ({ value: group.place.id, label: describe(group) }))}
        onchange={onchoose}
      />
    {:else if !isWhole}
      <p>
        {travellers
          ? describe(travellers)
          : listed(
              going.map(({ name }) => name),
              3,
            )}
      </p>
    {/if}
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
      <Button kind="primary" icon={Footprints} disabled={isFighting} onclick={travel}>Travel</Button>
      {#if isFighting}<p class="soft">End the encounter first.</p>{/if}
    {:else}
      <p class="soft">
        {travellers
          ? `No routes that all of them can take lead here from ${travellers.place.name}.`
          : 'They are at no place to start from.'}
      </p>
      <Button
        onclick={() =>
          desk.do('campaign:put', { ids: going.map(({ id }) => id), location: locationAt(place) })}
      >
        {isWhole ? 'Put the party here' : 'Put them here'}
      </Button>
    {/if}
  </Panel>
{/if}
