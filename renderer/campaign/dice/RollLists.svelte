<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { useDesk } from '../desk.svelte.ts';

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
    await desk.add('savedRolls', { name, dice: typed ?? '' });
    name = '';
  }
</script>

<Panel title="Saved rolls">
  {#if savedRolls.length > 0}
    <ul>
      {#each savedRolls as saved (saved.id)}
        <li class="line">
          <button type="button" class="grow" onclick={() => onroll(saved.dice, saved.name)}>
            <b class="grow">{saved.name}</b> <span class="soft">{saved.dice}</span>
          </button>
          <IconButton
            small
            icon={Trash}
            label="Remove {saved.name}"
            onclick={() => desk.remove('savedRolls', saved.id)}
          />
        </li>
      {/each}
    </ul>
  {/if}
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
  <Panel title="History">
    {#snippet actions()}
      <IconButton
        small
        icon={Trash}
        label="Clear the history"
        onclick={() => desk.remove('rolls', ...rolls.map(({ id }) => id))}
      />
    {/snippet}
    <ol aria-label="History">
      {#each rolls.toReversed() as roll (roll.id)}
        <li class="line">
          <button type="button" class="grow" title="Roll again" onclick={() => onroll(roll.dice, roll.name)}>
            <span class="grow one-line">
              {roll.name || roll.dice}
              <span class="soft">
                {roll.name && `${roll.dice} `}({roll.faces.filter((face) => face >= 0).join(', ')})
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
