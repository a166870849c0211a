<!-- What sets this game apart: its set-up and expansions, or a general sheet's name and way of winning. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { SheetEdit } from '#shared/score/edit.ts';
  import { isGeneral, ROUND_BY_ROUND } from '#shared/score/general.ts';
  import { expansionsOf } from '#shared/score/module.ts';
  import type { Sheet } from '#shared/score/sheet.ts';
  import Button from '../../ui/Button.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import GameField from './GameField.svelte';
  import PlayedWith from './PlayedWith.svelte';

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
</script>

{#if setup}
  <details>
    <summary class="eyebrow">Set-up</summary>
    <p class="soft">{setup}</p>
  </details>
{/if}
{#if isGeneral(moduleId)}
  <div>
    <GameField label="Game" {sheet} {onedit} />
    <Segmented
      label="Winner"
      value={module.lowestWins ? 'lowest' : 'highest'}
      options={WINNERS}
      onchange={(winner) => onedit({ kind: 'lowest-wins', lowestWins: winner === 'lowest' })}
    />
    <Button icon={Plus} onclick={() => onedit({ kind: 'add-row' })}>
      Add a {moduleId === ROUND_BY_ROUND ? 'round' : 'category'}
    </Button>
  </div>
{:else if offered.length > 0}
  <PlayedWith
    {offered}
    ticked={expansions}
    onchange={(ticked) => onedit({ kind: 'details', details: { expansions: ticked } })}
  />
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-1);
  }
  summary {
    width: fit-content;
  }
  p {
    columns: 240px;
    overflow-wrap: anywhere;
    white-space: pre-line;
    user-select: text;
  }
</style>
