<script lang="ts">
  import { type NewRecord, PARTY_GROUP } from '#shared/campaign/campaign.ts';
  import { rollDice } from '#shared/campaign/dice/roll.ts';
  import { partyPlace } from '#shared/campaign/map/travel.ts';
  import { locationAt } from '#shared/campaign/map/whereabouts.ts';
  import { KIND_NAMES, memberFrom } from '#shared/campaign/members.ts';
  import { DICE } from '#shared/campaign/notation/dice.ts';
  import { ENTITY, ENTITY_KINDS, type EntityKind } from '#shared/campaign/notation/entity.ts';
  import { readNotation } from '#shared/campaign/notation/notation.ts';
  import { freshSeed, seededRandom } from '#shared/core/random.ts';
  import FormDialog from '../../ui/FormDialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import NotationBox from '../parts/NotationBox.svelte';
  import RecordSelect from '../parts/RecordSelect.svelte';
  import SecretBox from '../parts/SecretBox.svelte';

  interface Props {
    onclose: () => void;
  }

  const { onclose }: Props = $props();
  const desk = useDesk();
  const { groups } = $derived(desk.campaign);
  let kind = $state<EntityKind>(desk.campaign.entities.length > 0 ? 'monster' : 'pc');
  let groupId = $derived(kind === 'pc' && groups[0]?.id === PARTY_GROUP ? PARTY_GROUP : null);
  let secret = $state(false);
  let name = $state('');
  let hitPoints = $state('10');
  let count = $state(1);
  let pasted = $state('');
  const entity = $derived(readNotation(ENTITY, pasted).value);
  const dice = $derived(readNotation(DICE, hitPoints.trim() || '0').value);
  const isCreature = $derived(kind === 'pc' || kind === 'monster');

  function typed(): NewRecord<'entities'>[] {
    const random = seededRandom(freshSeed());
    const place = partyPlace(desk.campaign);
    const many = kind === 'monster' ? count : 1;
    return Array.from({ length: many }, (_, index) => {
      const hp = dice && isCreature && hitPoints.trim() ? Math.max(1, rollDice(dice, random).total) : 0;
      return {
        kind,
        name: many > 1 ? `${name} ${index + 1}` : name,
        groupId,
        secret,
        hp,
        maxHp: hp,
        movement: isCreature ? 'onland:12' : '',
        location: place ? locationAt(place) : null,
      };
    });
  }

  async function add(): Promise<void> {
    desk.pick(
      'party',
      await desk.add('entities', ...(entity ? [{ ...memberFrom(entity, desk.campaign), secret }] : typed())),
    );
  }
</script>

<FormDialog
  title="Add to the campaign"
  verb="Add"
  isReady={pasted.trim() ? entity !== null : name.trim() !== '' && dice !== null}
  onsubmit={add}
  {onclose}
>
  <Segmented
    label="Kind"
    value={kind}
    options={ENTITY_KINDS.map((value) => ({ value, label: KIND_NAMES[value] }))}
    onchange={(value) => (kind = value)}
  />
  <div class="entry">
    <TextField label="Name" bind:value={name} maxlength={200} autofocus />
    {#if kind === 'monster'}<span class="count">
        <span class="eyebrow" aria-hidden="true">How many</span>
        <Stepper label="How many" value={count} min={1} max={50} onchange={(value) => (count = value)} />
      </span>{/if}
  </div>
  <div class="columns">
    {#if isCreature}<NotationBox
        label="Hit points, or dice for each"
        notation={DICE}
        bind:value={hitPoints}
      />{/if}
    <RecordSelect
      label="Group"
      value={groupId}
      none="None"
      records={groups}
      onchange={(id) => (groupId = id)}
    />
  </div>
  <SecretBox checked={secret} onchange={(isSecret) => (secret = isSecret)} />
  <NotationBox label="Or paste an entity" notation={ENTITY} bind:value={pasted} />
</FormDialog>

<style>
  .entry > .count {
    display: grid;
    flex: none;
    gap: var(--space-half);
  }
</style>
