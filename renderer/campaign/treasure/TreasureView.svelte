<script lang="ts">
  import Gem from '@lucide/svelte/icons/gem';
  import Plus from '@lucide/svelte/icons/plus';
  import { formatDate, secondsOf } from '#shared/campaign/calendar.ts';
  import { byId, freeName } from '#shared/campaign/campaign.ts';
  import { formatWorth } from '#shared/campaign/treasure/purse.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import LongList from '../parts/LongList.svelte';
  import RecordSelect from '../parts/RecordSelect.svelte';
  import Split from '../parts/Split.svelte';
  import FoundPanel from './FoundPanel.svelte';
  import HoardPanel from './HoardPanel.svelte';
  import PurseList from './PurseList.svelte';

  const desk = useDesk();
  const { hoards, ledger } = $derived(desk.campaign);
  const hoard = $derived(
    byId(hoards, desk.pickedId) ?? hoards.find(({ found }) => found !== '') ?? hoards[0],
  );

  async function addHoard(): Promise<void> {
    desk.pick('treasure', await desk.add('hoards', { name: freeName('Hoard', hoards) }));
  }
</script>

<Split>
  {#if hoard}
    <div class="entry">
      <RecordSelect
        hideLabel
        label="Hoard"
        value={hoard.id}
        records={hoards}
        onchange={(id) => desk.pick('treasure', id)}
      />
      <Button icon={Plus} onclick={addHoard}>New hoard</Button>
    </div>
    {#key hoard.id}
      {#if hoard.found !== null}<FoundPanel {hoard} found={hoard.found} />{/if}
      <HoardPanel {hoard} />
    {/key}
  {:else}
    <EmptyState
      icon={Gem}
      title="No hoard yet"
      text="Write down what lies in the chest. Leave the amounts to the dice, if you like."
    >
      <Button kind="primary" icon={Plus} onclick={addHoard}>New hoard</Button>
    </EmptyState>
  {/if}
  {#snippet side()}
    <PurseList />
    {#if ledger.length > 0}
      <Panel title="Ledger">
        <LongList label="Ledger" items={ledger.toReversed()} keyOf={({ id }) => id}>
          {#snippet row({ at, purse, text, amount, standard })}
            <div class="line">
              <div class="grow">
                <p>{text}</p>
                <p class="soft">{purse} · {formatDate(secondsOf(at), desk.rules)}</p>
              </div>
              <b class="figures">{amount > 0 ? '+' : ''}{formatWorth(amount, standard, desk.rules.rates)}</b>
            </div>
          {/snippet}
        </LongList>
      </Panel>
    {/if}
  {/snippet}
</Split>

<style>
  b {
    max-width: 45%;
    font-size: var(--text-s);
    text-align: right;
  }
</style>
