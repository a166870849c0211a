<!-- What was rolled and is still to be handed out, with the split as it would be. -->
<script lang="ts">
  import HandCoins from '@lucide/svelte/icons/hand-coins';
  import type { RecordOf } from '#shared/campaign/campaign.ts';
  import { partyOf } from '#shared/campaign/members.ts';
  import { BOOTY } from '#shared/campaign/notation/booty.ts';
  import { valueOf } from '#shared/campaign/notation/notation.ts';
  import { splitBooty } from '#shared/campaign/treasure/split.ts';
  import { describeBooty, describeItem, describeWorth } from '#shared/campaign/treasure/words.ts';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Choices from '../parts/Choices.svelte';

  interface Props {
    hoard: RecordOf<'hoards'>;
    found: string;
  }

  const { hoard, found }: Props = $props();
  const desk = useDesk();
  const { campaign } = $derived(desk);
  const booty = $derived(valueOf(BOOTY, found));
  let chosenIds = $state<number[] | null>(null);
  const party = $derived(new Set<number | null>(partyOf(campaign).map(({ id }) => id)));
  const partyIds = $derived(campaign.purses.filter(({ ownerId }) => party.has(ownerId)).map(({ id }) => id));
  const purses = $derived(campaign.purses.filter(({ id }) => (chosenIds ?? partyIds).includes(id)));
  const purseIds = $derived(purses.map(({ id }) => id));
  const split = $derived(purses.length > 0 ? splitBooty(booty, purses.length, desk.rules.rates) : null);
  const goesRound = $derived(split?.shares.some((share) => share.length > 0) ?? false);
</script>

<Panel title="Left to share">
  {#if booty.length === 0}
    <p class="soft">All of it has been handed out.</p>
  {:else}
    <div class="across">
      <p class="answer grow">{describeWorth(booty, campaign)}</p>
      <Button
        kind="primary"
        icon={HandCoins}
        disabled={!goesRound}
        onclick={() => desk.do('campaign:split', { id: hoard.id, purseIds })}
      >
        {purses.length === 1 ? 'Hand it over' : 'Split'}
      </Button>
    </div>
    <ul class="across" aria-label="Left to share">
      {#each booty as item, index (index)}<li
          class="chip"
          data-tone={item.kind === 'coins' ? 'treasure' : 'gem'}
        >
          {describeItem(item, campaign)}
        </li>{/each}
    </ul>
    <Choices label="Among" records={campaign.purses} ids={purseIds} onchange={(ids) => (chosenIds = ids)} />
    {#if !split}
      <p class="soft">
        {campaign.purses.length > 0
          ? 'Choose the purses to split it among.'
          : 'Add a purse for each who is to have a share.'}
      </p>
    {:else if !goesRound}
      <p class="soft">This remainder does not go round. Choose fewer purses, or one to take it all.</p>
    {:else}
      <dl>
        {#each purses as { id, name }, index (id)}
          {@render share(name, split.shares[index] ?? [])}
        {/each}
        {@render share('Remainder', split.remainder)}
      </dl>
    {/if}
  {/if}
</Panel>

{#snippet share(name: string, items: typeof booty)}
  <div class="line">
    <dt>{name}</dt>
    <dd class="grow">{describeBooty(items, campaign)}</dd>
    <dd class="soft figures">{describeWorth(items, campaign)}</dd>
  </div>
{/snippet}

<style>
  dt {
    width: 22%;
    font-weight: 600;
  }
</style>
