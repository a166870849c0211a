<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { byId } from '#shared/campaign/campaign.ts';
  import { partyOf } from '#shared/campaign/members.ts';
  import { BOOTY } from '#shared/campaign/notation/booty.ts';
  import { MONEY, moneyOf } from '#shared/campaign/notation/money.ts';
  import { valueOf } from '#shared/campaign/notation/notation.ts';
  import { formatMoney } from '#shared/campaign/treasure/purse.ts';
  import { describeBooty } from '#shared/campaign/treasure/words.ts';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import LongList from '../parts/LongList.svelte';
  import PayDialog from './PayDialog.svelte';
  import PurseDialog from './PurseDialog.svelte';

  const MOST_AT_ONCE = 100;

  const desk = useDesk();
  const { purses } = $derived(desk.campaign);
  const money = $derived(MONEY.write(moneyOf(desk.rules.standard)));
  const purseless = $derived(
    partyOf(desk.campaign).filter(({ id }) => !purses.some(({ ownerId }) => ownerId === id)),
  );
  let editedId = $state<number | null>(null);
  let isPaying = $state(false);
  const edited = $derived(byId(purses, editedId));
</script>

<Panel title="Purses">
  {#snippet actions()}
    <IconButton
      icon={Plus}
      label="New purse"
      onclick={async () => (editedId = await desk.add('purses', { name: 'New purse', money }))}
    />
    <Button disabled={purses.length === 0} onclick={() => (isPaying = true)}>Pay</Button>
  {/snippet}
  {#if purses.length > 0}
    <LongList label="Purses" items={purses} keyOf={({ id }) => id}>
      {#snippet row(purse)}<div class="line">
          <div class="grow">
            <p class="across">
              <b class="grow">{purse.name}</b>{#if purse.secret}<span class="chip">Secret</span>{/if}
              <span class="figures">{formatMoney(valueOf(MONEY, purse.money))}</span>
            </p>
            {#if purse.goods}<p class="soft">
                {describeBooty(valueOf(BOOTY, purse.goods), desk.campaign)}
              </p>{/if}
          </div>
          <IconButton
            small
            icon={Pencil}
            label="Edit the purse {purse.name}"
            onclick={() => (editedId = purse.id)}
          />
        </div>{/snippet}
    </LongList>
  {:else}
    <p class="soft">A purse holds coins and valuables, for a character or for everyone.</p>
  {/if}
  {#if purseless.length > 0}
    <Button
      onclick={() =>
        desk.add(
          'purses',
          ...purseless.slice(0, MOST_AT_ONCE).map(({ id, name }) => ({ name, ownerId: id, money })),
        )}
    >
      Give each character a purse
    </Button>
  {/if}
</Panel>

{#if edited}<PurseDialog purse={edited} onclose={() => (editedId = null)} />{/if}
{#if isPaying}<PayDialog onclose={() => (isPaying = false)} />{/if}

<style>
  b.grow {
    flex-basis: auto;
  }
</style>
