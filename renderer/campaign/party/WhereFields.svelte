<script lang="ts">
  import { byId, type Member } from '#shared/campaign/campaign.ts';
  import { locationAt, whereIs } from '#shared/campaign/map/whereabouts.ts';
  import { isObsolete, LOCATION, locationLabel, type Room } from '#shared/campaign/notation/location.ts';
  import { valueOf } from '#shared/campaign/notation/notation.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import RecordSelect from '../parts/RecordSelect.svelte';

  interface Props {
    member: Member;
  }

  const { member }: Props = $props();
  const desk = useDesk();
  const where = $derived(whereIs(member));
  const place = $derived(byId(desk.campaign.places, where?.placeId));

  const save = (location: string | null, run?: string): unknown =>
    desk.change('entities', member.id, { location }, run);
  const setRoom = (parts: Partial<Room>, run: string): unknown =>
    where?.inside && save(LOCATION.write({ ...where, inside: { ...where.inside, ...parts } }), run);

  function setPlace(id: number | null): void {
    const chosen = byId(desk.campaign.places, id);
    save(chosen ? locationAt(chosen) : null);
  }
</script>

<RecordSelect
  label="Place"
  value={place?.id ?? null}
  none={where && !place ? 'In the wild' : 'Nowhere'}
  records={desk.campaign.places}
  onchange={setPlace}
/>
{#if place}
  <Checkbox
    label="Indoors"
    checked={Boolean(where?.inside)}
    onchange={(isInside) => save(locationAt(place, isInside ? { level: 0, area: '' } : undefined))}
  />
{/if}
{#if where?.inside}
  <div class="columns" style:--column="56px">
    <NumberField
      label="Level"
      value={where.inside.level}
      min={-9999}
      max={9999}
      onsave={(level, run) => setRoom({ level: level ?? 0 }, run)}
    />
    <Field
      label="Area"
      value={where.inside.area}
      onsave={(area, run) => setRoom({ area: locationLabel(area) }, run)}
    />
    <Field
      label="Spot"
      value={where.inside.subArea ?? ''}
      onsave={(spot, run) => setRoom({ subArea: locationLabel(spot) || null }, run)}
    />
  </div>
{/if}
<Field
  optional
  label="Location"
  notation={LOCATION}
  value={member.location ?? ''}
  onsave={(text, run) => save(text.trim() || null, run)}
/>
{#if where && member.location && isObsolete(valueOf(LOCATION, member.location))}
  <Button onclick={() => save(LOCATION.write(where))}>Upgrade this old form</Button>
{/if}
