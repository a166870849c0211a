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
  import { formatWorth } from '#shared/campaign/treasure/purse.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Select from '../../ui/Select.svelte';
  import { optionsOf, useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';
  import NumberField from '../parts/NumberField.svelte';

  interface Props {
    purse: RecordOf<'purses'>;
    onclose: () => void;
  }

  const { purse, onclose }: Props = $props();
  const desk = useDesk();
  const money = $derived(valueOf(MONEY, purse.money));
  const counts = $derived(countsOf(money));
  const save = (fields: Partial<typeof purse>, isTyping = false): unknown =>
    desk.change('purses', purse.id, fields, isTyping);

  async function remove(): Promise<void> {
    await desk.remove('purses', purse.id);
    onclose();
  }
</script>

<div style:--dialog-width="480px" style:display="contents">
  <Dialog title="Purse" {onclose}>
    <div class="columns">
      <Field live label="Name" value={purse.name} onsave={(name, isTyping) => save({ name }, isTyping)} />
      <Select
        label="Owner"
        value={purse.ownerId ?? 0}
        options={optionsOf(desk.campaign.entities, 'Nobody')}
        onchange={(id) => save({ ownerId: id || null })}
      />
    </div>
    <div class="columns">
      {#each [...COINS[money.standard].entries()].reverse() as [index, coin] (coin)}
        <NumberField
          label={coin}
          value={counts[index] ?? 0}
          max={MOST_COINS}
          onsave={(count) =>
            save({ money: MONEY.write(moneyOf(money.standard, counts.with(index, count ?? 0))) })}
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
    <Field label="Money" notation={MONEY} value={purse.money} onsave={(text) => save({ money: text })} />
    <Field
      rows={1}
      label="Valuables"
      notation={BOOTY}
      placeholder="gem:50gp"
      value={purse.goods}
      onsave={(goods) => save({ goods })}
    />
    <div><Button kind="quiet" onclick={remove}>Remove the purse</Button></div>
  </Dialog>
</div>
