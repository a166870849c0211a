<script lang="ts">
  import type { RecordOf } from '#shared/campaign/campaign.ts';
  import { BOOTY } from '#shared/campaign/notation/booty.ts';
  import {
    COINS,
    countsOf,
    MONEY,
    moneyOf,
    MOST_COINS,
    smallestUnits,
  } from '#shared/campaign/notation/money.ts';
  import { valueOf } from '#shared/campaign/notation/notation.ts';
  import { isSettled } from '#shared/campaign/treasure/hoard.ts';
  import { formatWorth } from '#shared/campaign/treasure/purse.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import RecordSelect from '../parts/RecordSelect.svelte';
  import SecretBox from '../parts/SecretBox.svelte';

  interface Props {
    purse: RecordOf<'purses'>;
    onclose: () => void;
  }

  const { purse, onclose }: Props = $props();
  const desk = useDesk();
  const money = $derived(valueOf(MONEY, purse.money));
  const counts = $derived(countsOf(money));
  const save = (fields: Partial<typeof purse>, run?: string): unknown =>
    desk.change('purses', purse.id, fields, run);

  async function remove(): Promise<void> {
    await desk.remove('purses', purse.id);
    onclose();
  }
</script>

<div style:--dialog-width="480px" style:display="contents">
  <Dialog title="Purse" {onclose}>
    <div class="columns">
      <Field isName label="Name" value={purse.name} onsave={(name, run) => save({ name }, run)} />
      <RecordSelect
        label="Owner"
        none="Nobody"
        records={desk.campaign.entities}
        value={purse.ownerId}
        onchange={(ownerId) => save({ ownerId })}
      />
    </div>
    <div class="columns">
      {#each [...COINS[money.standard].entries()].reverse() as [index, coin] (coin)}
        <NumberField
          label={coin}
          value={counts[index] ?? 0}
          max={coin === 'ct' ? 99 : MOST_COINS}
          onsave={(count, run) =>
            save({ money: MONEY.write(moneyOf(money.standard, counts.with(index, count ?? 0))) }, run)}
        />
      {/each}
    </div>
    <p class="soft">
      The coins are worth {formatWorth(
        smallestUnits(money, desk.rules.rates),
        money.standard,
        desk.rules.rates,
      )}. A change here goes into the ledger.
    </p>
    <Field
      label="Money"
      notation={MONEY}
      value={purse.money}
      onsave={(text, run) => save({ money: text }, run)}
    />
    <Field
      rows={1}
      label="Valuables"
      notation={BOOTY}
      placeholder="gem:50gp"
      value={purse.goods}
      check={(goods) =>
        isSettled(valueOf(BOOTY, goods)) ? null : 'A purse holds no dice. Roll them in a hoard.'}
      onsave={(goods, run) => save({ goods }, run)}
    />
    <SecretBox checked={purse.secret} onchange={(secret) => save({ secret })} />
    <div><Button kind="quiet" onclick={remove}>Remove the purse</Button></div>
  </Dialog>
</div>
