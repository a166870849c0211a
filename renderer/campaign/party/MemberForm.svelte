<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { Member } from '#shared/campaign/campaign.ts';
  import { effectsOn, underEffects } from '#shared/campaign/effects.ts';
  import { entityOf, hasBody, KIND_NAMES, memberFrom } from '#shared/campaign/members.ts';
  import { DICE } from '#shared/campaign/notation/dice.ts';
  import { ENTITY, MOST_HP, SIZES } from '#shared/campaign/notation/entity.ts';
  import { getText, HASH } from '#shared/campaign/notation/hash.ts';
  import { type Mode, MODE_NAMES, MODES, MOVEMENT } from '#shared/campaign/notation/movement.ts';
  import { valueOf } from '#shared/campaign/notation/notation.ts';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Select from '../../ui/Select.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import PairsField from '../parts/PairsField.svelte';
  import RecordSelect from '../parts/RecordSelect.svelte';
  import SecretBox from '../parts/SecretBox.svelte';
  import WhereFields from './WhereFields.svelte';

  interface Props {
    member: Member;
  }

  const { member }: Props = $props();
  const desk = useDesk();
  const movement = $derived(valueOf(MOVEMENT, member.movement));
  const save = (fields: Partial<Member>, run?: string): unknown =>
    desk.change('entities', member.id, fields, run);

  /** What the effects in force make different. */
  const changed = $derived.by(() => {
    if (effectsOn(member, desk.campaign).length === 0) return [];
    const [now, own] = [underEffects(member, desk.campaign), valueOf(HASH, member.fields)];
    return [
      ...now.fields.filter(([key, value]) => getText(own, key) !== value).map((pair) => pair.join(' ')),
      ...MODES.filter((mode) => now.movement[mode] !== movement[mode]).map(
        (mode) => `${MODE_NAMES[mode]} ${now.movement[mode]}`,
      ),
    ];
  });

  /** The turn may pass to another meanwhile, and the form must not follow it. */
  function setInitiative(initiative: number | null, run: string): unknown {
    desk.pick('party', member.id);
    return save({ initiative }, run);
  }

  function setSpeed(mode: Mode, rate: number | null, run: string): unknown {
    const rates = Object.entries({ ...movement, [mode]: rate }).filter(([, value]) => value !== null);
    return save({ movement: MOVEMENT.write(Object.fromEntries(rates)) }, run);
  }
</script>

<Panel title={KIND_NAMES[member.kind]}>
  {#snippet actions()}
    {#if member.initiative !== null}<Button
        kind="quiet"
        aria-label="Leave the encounter"
        onclick={() => save({ initiative: null })}
      >
        Leave
      </Button>{/if}
    <IconButton
      small
      icon={Trash}
      label="Remove {member.name}"
      onclick={() => desk.remove('entities', member.id)}
    />
  {/snippet}
  <Field isName label="Name" value={member.name} onsave={(name, run) => save({ name }, run)} />
  {#if changed.length > 0}
    <p class="across soft">
      With effects: {#each changed as text (text)}<span class="chip" data-tone="gem">{text}</span>{/each}
    </p>
  {/if}
  {#if hasBody(member)}
    <div class="columns" style:--column="88px">
      <NumberField
        label="HP"
        value={member.hp}
        min={-MOST_HP}
        onsave={(hp, run) => save({ hp: hp ?? 0 }, run)}
      />
      <NumberField
        label="Out of"
        value={member.maxHp}
        onsave={(maxHp, run) => save({ maxHp: maxHp ?? 0 }, run)}
      />
      <Select
        label="Size"
        value={member.size}
        options={SIZES.map((value, index) => ({ value, label: ['Small', 'Medium', 'Large'][index] ?? '' }))}
        onchange={(size) => save({ size })}
      />
    </div>
  {/if}
  <div class="columns">
    <RecordSelect
      label="Group"
      none="None"
      records={desk.campaign.groups}
      value={member.groupId}
      onchange={(groupId) => save({ groupId })}
    />
    {#if member.initiative === null}
      <Field
        label="Initiative dice"
        notation={{ scan: DICE.scan }}
        value={member.initiativeDice}
        onsave={(initiativeDice, run) => save({ initiativeDice }, run)}
      />
    {:else}
      <NumberField label="Initiative" value={member.initiative} min={-9999} onsave={setInitiative} />
    {/if}
  </div>
  <PairsField noun="field" value={member.fields} onsave={(fields, run) => save({ fields }, run)} />
  <Field rows={2} label="Notes" value={member.notes} onsave={(notes, run) => save({ notes }, run)} />
  <SecretBox checked={member.secret} onchange={(secret) => save({ secret })} />
</Panel>

<Panel title="Speeds">
  <div class="speeds">
    {#each MODES as mode (mode)}
      <NumberField
        fractions
        label={MODE_NAMES[mode]}
        value={movement[mode] ?? null}
        blank="–"
        onsave={(rate, run) => setSpeed(mode, rate, run)}
      />
    {/each}
  </div>
</Panel>

<Panel title="Where"><WhereFields {member} /></Panel>

<Panel title="Notations">
  <Field
    label="Entity"
    notation={ENTITY}
    value={ENTITY.write(entityOf(member, desk.campaign))}
    onsave={(text, run) => save(memberFrom(valueOf(ENTITY, text), desk.campaign), run)}
  />
  <Field
    label="Movement"
    notation={MOVEMENT}
    value={member.movement}
    onsave={(text, run) => save({ movement: text }, run)}
  />
  <Field
    label="Fields"
    notation={HASH}
    value={member.fields}
    onsave={(fields, run) => save({ fields }, run)}
  />
</Panel>

<style>
  .speeds {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    align-items: start;
    gap: var(--space-1);
  }
</style>
