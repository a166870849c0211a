<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { RecordOf } from '#shared/campaign/campaign.ts';
  import { diceShown } from '#shared/campaign/dice/roll.ts';
  import { DICE } from '#shared/campaign/notation/dice.ts';
  import { valueOf } from '#shared/campaign/notation/notation.ts';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import LongList from '../parts/LongList.svelte';

  interface Props {
    /** The dice in the roll box, if they can be read. */
    typed: string | null;
    onroll: (dice: string, name: string) => void;
  }

  const { typed, onroll }: Props = $props();
  const desk = useDesk();
  const { savedRolls, rolls } = $derived(desk.campaign);
  let name = $state('');

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const saved = { name, dice: typed ?? '' };
    name = '';
    await desk.add('savedRolls', saved);
  }

  const keptFaces = ({ dice, faces }: RecordOf<'rolls'>): string =>
    diceShown(valueOf(DICE, dice), faces)
      .flatMap(({ face, isKept }) => (isKept ? face : []))
      .join(', ');
</script>

<Panel title="Saved rolls">
  <LongList label="Saved rolls" items={savedRolls} keyOf={({ id }) => id}>
    {#snippet row(saved)}
      <div class="line">
        <button type="button" class="grow" data-repeats onclick={() => onroll(saved.dice, saved.name)}>
          <b class="grow">{saved.name}</b> <span class="soft">{saved.dice}</span>
        </button>
        <IconButton
          small
          icon={Trash}
          label="Remove {saved.name}"
          onclick={() => desk.remove('savedRolls', saved.id)}
        />
      </div>{/snippet}
  </LongList>
  <form class="entry" {onsubmit}>
    <TextField
      hideLabel
      label="Name for these dice"
      placeholder="Name for {typed ?? 'the dice'}"
      bind:value={name}
    />
    <Button type="submit" disabled={!typed || !name.trim()}>Save</Button>
  </form>
</Panel>

{#if rolls.length > 0}
  <Panel title="Earlier rolls">
    {#snippet actions()}
      <IconButton
        small
        icon={Trash}
        label="Clear the rolls"
        onclick={() => desk.remove('rolls', ...rolls.map(({ id }) => id))}
      />
    {/snippet}
    <ol aria-label="Earlier rolls">
      {#each rolls.toReversed() as roll (roll.id)}
        <li class="line">
          <button type="button" class="grow" title="Roll again" onclick={() => onroll(roll.dice, roll.name)}>
            <span class="grow one-line">
              {roll.name || roll.dice}
              <span class="soft">
                {roll.name && `${roll.dice} `}({keptFaces(roll)})
              </span>
            </span>
            <b class="figures">{roll.total}</b>
          </button>
        </li>
      {/each}
    </ol>
  </Panel>
{/if}

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: 26px;
  }
  button:hover {
    color: var(--accent);
  }
</style>
