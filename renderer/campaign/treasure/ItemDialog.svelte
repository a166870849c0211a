<script lang="ts">
  import type { BootyItem, Quantity } from '#shared/campaign/notation/booty.ts';
  import { DICE } from '#shared/campaign/notation/dice.ts';
  import { type Coin, COINS } from '#shared/campaign/notation/money.ts';
  import { readNotation } from '#shared/campaign/notation/notation.ts';
  import FormDialog from '../../ui/FormDialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import NotationBox from '../parts/NotationBox.svelte';
  import RecordSelect from '../parts/RecordSelect.svelte';

  interface Props {
    onadd: (item: BootyItem) => Promise<void>;
    onclose: () => void;
  }

  const KINDS = [
    { value: 'coins', label: 'Coins' },
    { value: 'gem', label: 'Gems' },
    { value: 'jewelry', label: 'Jewellery' },
    { value: 'misc', label: 'Objects' },
    { value: 'possession', label: 'A device' },
  ] as const;

  const { onadd, onclose }: Props = $props();
  const desk = useDesk();
  const { standard } = desk.rules;
  const devices = desk.campaign.entities
    .filter(({ kind }) => kind === 'device')
    .map(({ number, name }) => ({ id: number, name }));
  let kind = $state<BootyItem['kind']>('coins');
  let coin = $state<Coin>(standard === 'gold' ? 'gp' : '$');
  let deviceNumber = $state(devices[0]?.id);
  const typed = $state({ amount: '1', value: '50', label: '' });

  const item = $derived.by((): BootyItem | null => {
    const [count, quantity] = [typed.amount, typed.value].map(quantityOf);
    if (count === null || count === undefined) return null;
    if (kind === 'coins') return { kind, amount: count, coin };
    const amount =
      count === 1
        ? null
        : typeof count === 'number'
          ? { terms: [{ sign: 1 as const, constant: count }] }
          : count;
    if (kind === 'possession') return deviceNumber === undefined ? null : { kind, amount, id: deviceNumber };
    if (quantity === null || quantity === undefined) return null;
    const label = typed.label.trim().replace(/[\s:]+/g, '_');
    return kind !== 'misc'
      ? { kind, amount, price: { quantity, coin } }
      : label
        ? { kind, amount, label, price: { quantity, coin } }
        : null;
  });

  function quantityOf(text: string): Quantity | null {
    return /^\s*\d{1,10}\s*$/.test(text) ? Number(text) : readNotation(DICE, text).value;
  }
</script>

<FormDialog
  title="Add an item"
  verb="Add"
  isReady={item !== null}
  onsubmit={async () => item && onadd(item)}
  {onclose}
>
  <Segmented label="Kind" value={kind} options={KINDS} onchange={(value) => (kind = value)} />
  {#if kind === 'misc'}<TextField
      label="What it is"
      bind:value={typed.label}
      placeholder="Silver goblet"
    />{/if}
  <div class="columns">
    <NotationBox label="How many" notation={DICE} bind:value={typed.amount} autofocus />
    {#if kind === 'possession'}
      {#if deviceNumber === undefined}
        <p class="soft">Add a device under Party first.</p>
      {:else}
        <RecordSelect
          label="Device"
          value={deviceNumber}
          records={devices}
          onchange={(number) => (deviceNumber = number ?? undefined)}
        />
      {/if}
    {:else}
      {#if kind !== 'coins'}<NotationBox
          label="Value of each"
          notation={DICE}
          bind:value={typed.value}
        />{/if}
      <Select
        label="Coin"
        value={coin}
        options={COINS[standard].map((value) => ({ value, label: value }))}
        onchange={(value) => (coin = value)}
      />
    {/if}
  </div>
  <p class="soft">Numbers or dice, such as 3d6x10. Dice are rolled with the hoard.</p>
</FormDialog>
