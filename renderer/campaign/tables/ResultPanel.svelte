<!-- The last roll on a table, and what can be done with it. -->
<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import Swords from '@lucide/svelte/icons/swords';
  import { byId, type RecordOf, type RollTable } from '#shared/campaign/campaign.ts';
  import { sortOf } from '#shared/campaign/members.ts';
  import { listed } from '#shared/core/words.ts';
  import Button from '../../ui/Button.svelte';
  import { useDesk } from '../desk.svelte.ts';

  interface Props {
    table: RollTable;
    hasRows: boolean;
    onrolled: (rowId: number | null) => void;
  }

  const { table, hasRows, onrolled }: Props = $props();
  const desk = useDesk();
  const { entities, hoards, setting } = $derived(desk.campaign);
  const monsters = $derived(
    [...Map.groupBy(table.resultMonsterIds, (id) => id)].flatMap(([id, { length }]) => {
      const monster = byId(entities, id);
      return monster ? `${length} × ${sortOf(monster)}` : [];
    }),
  );

  async function meet(): Promise<void> {
    await desk.do('campaign:meet-result', { id: table.id });
    desk.pick('party');
  }

  /** What is still to be shared out is not rolled over. */
  async function openHoard({ id, found }: RecordOf<'hoards'>): Promise<void> {
    if (!found) await desk.do('campaign:roll-hoard', { id });
    desk.pick('treasure', id);
  }
</script>

<section>
  <Button
    large
    data-repeats
    kind="primary"
    icon={Dice5}
    disabled={!hasRows}
    onclick={async () => onrolled(await desk.do('campaign:roll-table', { id: table.id }))}
  >
    Roll {table.dice ?? ''}
  </Button>
  <div class="result">
    <div role="status" aria-label="The last roll">
      {#each table.result?.split('\n') ?? [] as line, index (index)}
        <p class="answer">
          {#if index === 0 && table.resultTotal !== null}<span class="total figures">
              {table.resultTotal}:
            </span>{/if}
          {line}
        </p>
      {:else}
        <p class="soft">{hasRows ? 'Not rolled yet.' : 'Add a row to roll on.'}</p>
      {/each}
    </div>
    <div class="across">
      {#if monsters.length > 0}
        <Button icon={Swords} onclick={meet}>
          {setting.round > 0 ? 'Join the encounter' : 'Start the encounter'}
        </Button>
        <span class="soft">{listed(monsters)}</span>
      {/if}
      {#each hoards.filter(({ id }) => table.resultHoardIds.includes(id)) as hoard (hoard.id)}
        <Button icon={Coins} onclick={() => openHoard(hoard)}>
          {hoard.found ? 'Open' : 'Roll'}
          {hoard.name}
        </Button>
      {/each}
    </div>
  </div>
</section>

<style>
  section {
    display: flex;
    flex: none;
    align-items: start;
    gap: var(--space-3);
    min-height: 112px;
  }
  .result {
    display: grid;
    flex: 1;
    gap: var(--space-1);
    min-width: 0;
    padding-top: 6px;
    user-select: text;
  }
  .total {
    margin-right: var(--space-1);
    color: var(--accent);
  }
  .answer + .answer {
    margin-top: var(--space-half);
    font-size: var(--text-l);
  }
</style>
