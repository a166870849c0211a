<script lang="ts">
  import { untrack } from 'svelte';
  import { momentAt, secondsOf } from '#shared/campaign/calendar.ts';
  import type { Effect } from '#shared/campaign/campaign.ts';
  import { effectFrom, magicOf } from '#shared/campaign/effects.ts';
  import { MAGIC } from '#shared/campaign/notation/magic.ts';
  import { valueOf } from '#shared/campaign/notation/notation.ts';
  import { listed } from '#shared/core/words.ts';
  import FormDialog from '../../ui/FormDialog.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Choices from '../parts/Choices.svelte';
  import DurationField from '../parts/DurationField.svelte';
  import Field from '../parts/Field.svelte';
  import PairsField from '../parts/PairsField.svelte';
  import RecordSelect from '../parts/RecordSelect.svelte';
  import SecretBox from '../parts/SecretBox.svelte';

  interface Props {
    /** Null for a new one. */
    effect: Effect | null;
    targetId?: number;
    onclose: () => void;
  }

  const { effect: old, targetId, onclose }: Props = $props();
  const desk = useDesk();
  const { campaign, now } = desk;
  const blank = (): Effect => ({
    ...effectFrom({ name: '', duration: 3 * desk.rules.roundSeconds, changes: [] }, campaign).effect,
    id: 0,
    secret: false,
    casterId: campaign.setting.turnId,
    affectedIds: targetId === undefined ? [] : [targetId],
  });
  let draft = $state(untrack(() => ({ ...(old ?? blank()) })));
  let missing = $state<string[]>([]);

  function paste(text: string): void {
    const read = effectFrom(valueOf(MAGIC, text), campaign);
    draft = { ...draft, ...read.effect };
    missing = read.missing;
  }
</script>

<FormDialog
  title={old ? 'Edit the effect' : 'New effect'}
  verb={old ? 'Save' : 'Add'}
  isReady={draft.name.trim() !== ''}
  onsubmit={() => (old ? desk.change('effects', old.id, draft) : desk.add('effects', draft))}
  {onclose}
>
  <div class="columns">
    <TextField label="Name" bind:value={draft.name} maxlength={200} autofocus />
    <RecordSelect
      label="Caster"
      none="Nobody"
      records={campaign.entities}
      value={draft.casterId}
      onchange={(id) => (draft.casterId = id)}
    />
  </div>
  <div class="columns">
    <DurationField
      label="Begins in"
      seconds={secondsOf(draft.begins) - now}
      onchange={(seconds) => (draft.begins = momentAt(Math.min(3e13, Math.max(0, now + (seconds ?? 0)))))}
    />
    <DurationField
      label="Lasts"
      blank="For ever"
      seconds={draft.seconds}
      onchange={(seconds) => (draft.seconds = seconds && Math.abs(seconds))}
    />
  </div>
  <Choices
    label="Affects"
    records={campaign.entities}
    ids={draft.affectedIds}
    onchange={(ids) => (draft.affectedIds = ids)}
  />
  <div class="columns">
    <TextField label="States" bind:value={draft.states} placeholder="Asleep, glowing" />
    <TextField label="Source" bind:value={draft.source} placeholder="A wand, a shrine" />
  </div>
  <SecretBox checked={draft.secret} onchange={(secret) => (draft.secret = secret)} />
  <PairsField noun="change" value={draft.changes} onsave={(changes) => (draft.changes = changes)} />
  <p class="soft">
    Name a field, or a speed such as onland. +2 adds to it, x2 multiplies it, and other text replaces it.
  </p>
  <Field label="Magic" notation={MAGIC} value={MAGIC.write(magicOf(draft, campaign))} onsave={paste} />
  {#if missing.length > 0}<p class="soft" role="status">
      Left out, as they are not in this campaign: {listed(missing)}.
    </p>{/if}
</FormDialog>
