<script lang="ts" module>
  /** It outlasts a look at another part of the desk. */
  let text = $state('2d6+3');
</script>

<script lang="ts">
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import { oddsOf, TOO_MANY_OUTCOMES } from '#shared/campaign/dice/odds.ts';
  import { diceShown } from '#shared/campaign/dice/roll.ts';
  import { countDice } from '#shared/campaign/dice/terms.ts';
  import { readingOf } from '#shared/campaign/dice/write.ts';
  import { DICE } from '#shared/campaign/notation/dice.ts';
  import { readNotation, valueOf } from '#shared/campaign/notation/notation.ts';
  import { grouped } from '#shared/core/words.ts';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import NotationBox from '../parts/NotationBox.svelte';
  import Split from '../parts/Split.svelte';
  import Die from './Die.svelte';
  import OddsChart from './OddsChart.svelte';
  import RollLists from './RollLists.svelte';

  const desk = useDesk();
  const dice = $derived(readNotation(DICE, text).value);
  const odds = $derived(dice && oddsOf(dice));
  const last = $derived(desk.campaign.rolls.at(-1));

  async function roll(rolled: string, name = ''): Promise<void> {
    text = rolled;
    await desk.do('campaign:roll', { dice: rolled, name });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void roll(text);
  }
</script>

<Split>
  <form {onsubmit}>
    <NotationBox
      hideLabel
      label="Dice"
      data-acts
      notation={DICE}
      bind:value={text}
      placeholder="2d6+3, 4d6dl1, 3d6!, 4dF"
    />
    <Button large data-repeats kind="primary" type="submit" icon={Dice5} disabled={!dice}>Roll</Button>
  </form>
  <div class="across">
    {#each ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd%'] as one (one)}<Button
        data-repeats
        onclick={() => roll(one)}
      >
        {one}
      </Button>{/each}
  </div>
  <div class="result" role="status" aria-label="The last roll">
    {#if last}
      {const rolled = $derived(valueOf(DICE, last.dice))}
      {const reading = $derived(readingOf(rolled))}
      <div>
        <p class="total figures">{grouped(last.total)}</p>
        <p class="soft">
          {last.name ? `${last.name}: ` : ''}{last.dice}{reading ? `, read as ${reading}` : ''}
        </p>
      </div>
      <div class="across grow">
        {#each diceShown(rolled, last.faces) as die, index (index)}<Die {...die} />{/each}
        {#if countDice(rolled) > last.faces.length}<span class="soft">
            and {grouped(countDice(rolled) - last.faces.length)} more
          </span>{/if}
      </div>
    {:else}
      <p class="soft">Roll here, or type dice into Ctrl+K from anywhere.</p>
    {/if}
  </div>
  {#if dice}
    <Panel title="Odds of {readingOf(dice) ?? DICE.write(dice)}">
      {#if odds}<OddsChart {odds} />{:else}<p class="soft">{TOO_MANY_OUTCOMES}</p>{/if}
    </Panel>
  {/if}
  {#snippet side()}<RollLists typed={dice && DICE.write(dice)} onroll={roll} />{/snippet}
</Split>

<style>
  form {
    display: flex;
    align-items: start;
    gap: var(--space-1);
    --control: 40px;
  }
  form :global(input) {
    padding: 0 12px;
    font-size: var(--text-l);
  }
  .result {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-4);
    min-height: 96px;
    padding: 0 var(--space-1);
    overflow-wrap: anywhere;
  }
  .result > div:first-child {
    max-width: 60%;
  }
  .total {
    font: 650 4rem / 1.05 var(--serif);
  }
</style>
