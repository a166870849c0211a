<!-- A hoard as it is written, with its dice still in it. -->
<script lang="ts">
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import X from '@lucide/svelte/icons/x';
  import type { RecordOf } from '#shared/campaign/campaign.ts';
  import { BOOTY, type Booty } from '#shared/campaign/notation/booty.ts';
  import { valueOf } from '#shared/campaign/notation/notation.ts';
  import { describeItem, describeWorth } from '#shared/campaign/treasure/words.ts';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';
  import SecretBox from '../parts/SecretBox.svelte';
  import ItemDialog from './ItemDialog.svelte';

  interface Props {
    hoard: RecordOf<'hoards'>;
  }

  const { hoard }: Props = $props();
  const desk = useDesk();
  const booty = $derived(valueOf(BOOTY, hoard.booty));
  let isAdding = $state(false);

  const save = (items: Booty): Promise<void> =>
    desk.change('hoards', hoard.id, { booty: BOOTY.write(items) });

  async function roll(): Promise<void> {
    desk.pick('treasure', hoard.id);
    await desk.do('campaign:roll-hoard', { id: hoard.id });
  }
</script>

<Panel title="As written">
  {#snippet actions()}
    <IconButton
      small
      icon={Trash}
      label="Remove {hoard.name}"
      onclick={() => desk.remove('hoards', hoard.id)}
    />
  {/snippet}
  <div class="across">
    <div class="grow" style:flex-basis="auto">
      <p class="eyebrow">Expected worth</p>
      <p class="answer">{describeWorth(booty, desk.campaign)}</p>
    </div>
    <Button icon={Plus} onclick={() => (isAdding = true)}>Add an item</Button>
    <Button
      kind={hoard.found === null ? 'primary' : 'plain'}
      icon={Dice5}
      disabled={booty.length === 0}
      onclick={roll}
    >
      {hoard.found === null ? 'Roll the hoard' : 'Roll afresh'}
    </Button>
  </div>
  {#if booty.length > 0}
    <ul>
      {#each booty as item, index (index)}
        {const words = $derived(describeItem(item, desk.campaign))}
        <li class="line">
          <span class="grow">{words}</span>
          {#if item.kind !== 'possession'}<span class="soft figures">
              {describeWorth([item], desk.campaign)}
            </span>{/if}
          <IconButton
            small
            icon={X}
            label="Take out {words}"
            onclick={() => save(booty.toSpliced(index, 1))}
          />
        </li>
      {/each}
    </ul>
  {/if}
  <Field
    isName
    label="Name"
    value={hoard.name}
    onsave={(name, run) => desk.change('hoards', hoard.id, { name }, run)}
  />
  <Field
    rows={1}
    label="Booty"
    notation={BOOTY}
    value={hoard.booty}
    onsave={(text, run) => desk.change('hoards', hoard.id, { booty: text }, run)}
  />
  <SecretBox checked={hoard.secret} onchange={(secret) => desk.change('hoards', hoard.id, { secret })} />
</Panel>

{#if isAdding}<ItemDialog onadd={(item) => save([...booty, item])} onclose={() => (isAdding = false)} />{/if}
