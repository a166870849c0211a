<!-- What sets this game apart: its set-up and expansions, or a general sheet's name and way of winning. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { SheetEdit } from '#shared/score/edit.ts';
  import { isGeneral, ROUND_BY_ROUND } from '#shared/score/general.ts';
  import { expansionsOf } from '#shared/score/module.ts';
  import type { Sheet } from '#shared/score/sheet.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    sheet: Sheet;
    onedit: (edit: SheetEdit) => void;
  }

  const WINNERS = [
    { value: 'highest', label: 'Highest wins' },
    { value: 'lowest', label: 'Lowest wins' },
  ];

  const { sheet, onedit }: Props = $props();
  const { module, expansions, moduleId, setup } = $derived(sheet);
  const offered = $derived(expansionsOf(module));
  const game = $derived({
    kind: 'game' as const,
    name: module.info.name,
    lowestWins: module.lowestWins ?? false,
  });

  function choose(name: string, isIn: boolean): void {
    const others = expansions.filter((other) => other !== name);
    onedit({ kind: 'details', details: { expansions: isIn ? [...others, name] : others } });
  }
</script>

{#if setup}<p class="soft"><span class="eyebrow">Set-up</span> {setup}</p>{/if}
{#if isGeneral(moduleId)}
  <div class="general">
    <TextField label="Game" bind:value={() => game.name, (name) => onedit({ ...game, name })} />
    <Segmented
      label="Winner"
      value={game.lowestWins ? 'lowest' : 'highest'}
      options={WINNERS}
      onchange={(winner) => onedit({ ...game, lowestWins: winner === 'lowest' })}
    />
    <Button icon={Plus} onclick={() => onedit({ kind: 'add-row' })}>
      Add {moduleId === ROUND_BY_ROUND ? 'round' : 'category'}
    </Button>
  </div>
{:else if offered.length > 0}
  <div role="group" aria-label="Played with">
    <span class="eyebrow">Played with</span>
    {#each offered as name (name)}
      <Checkbox label={name} checked={expansions.includes(name)} onchange={(isIn) => choose(name, isIn)} />
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .general {
    align-items: end;
    gap: var(--space-1);
  }
  p {
    overflow-wrap: anywhere;
    user-select: text;
  }
  .eyebrow {
    margin-right: var(--space-half);
  }
</style>
