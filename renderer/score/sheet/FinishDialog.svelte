<script lang="ts">
  import { untrack } from 'svelte';
  import { localDay, movedToDay } from '#shared/core/dates.ts';
  import { listed } from '#shared/core/words.ts';
  import { historyRoutes } from '#shared/library/routes.ts';
  import { describeUnreadable, unreadableCells, untouchedRows } from '#shared/score/checks.ts';
  import type { SheetEdit } from '#shared/score/edit.ts';
  import { isGeneral } from '#shared/score/general.ts';
  import type { Sheet } from '#shared/score/sheet.ts';
  import { minutesPlayed } from '#shared/score/timer.ts';
  import { call } from '../../core/bridge.ts';
  import { navigate } from '../../core/navigation.svelte.ts';
  import DateField from '../../ui/DateField.svelte';
  import FormDialog from '../../ui/FormDialog.svelte';
  import SavedField from '../../ui/SavedField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import GameField from './GameField.svelte';

  interface Props {
    sheet: Sheet;
    onedit: (edit: SheetEdit) => void;
    onclose: () => void;
  }

  const { sheet, onedit, onclose }: Props = $props();
  const untouched = $derived(untouchedRows(sheet).map(({ title }) => title || 'Untitled'));
  const unreadable = $derived(unreadableCells(sheet));
  const isNamed = $derived(sheet.module.info.name.trim() !== '');
  const asksForGame = untrack(() => isGeneral(sheet.moduleId) && !isNamed);
  let minutes = $state(
    untrack(() =>
      sheet.isCorrection ? '' : String(minutesPlayed(sheet.timer, sheet.playedAt, Date.now()) ?? ''),
    ),
  );

  async function save(): Promise<void> {
    const playId = await call('score:finish', { sheetId: sheet.id, minutes: Number(minutes) || undefined });
    navigate(historyRoutes.play(playId));
  }
</script>

<FormDialog
  title={sheet.isCorrection ? 'Save the correction' : 'Finish the sheet'}
  verb="Save to history"
  isReady={isNamed && unreadable.length === 0}
  onsubmit={save}
  {onclose}
>
  {#if unreadable.length > 0}
    <p class="unreadable" role="alert">{describeUnreadable(unreadable)}</p>
  {:else if untouched.length > 0}
    <p>
      Nobody touched <strong>{listed(untouched, 40)}</strong>. An empty box counts as 0, and a choice as its
      first value.
    </p>
  {/if}
  {#if asksForGame}<GameField label="Which game was it?" {sheet} {onedit} />{/if}
  <div>
    <DateField
      label="Date"
      value={localDay(sheet.playedAt)}
      onchange={(day) => onedit({ kind: 'details', details: { playedAt: movedToDay(sheet.playedAt, day) } })}
    />
    {#if !sheet.isCorrection}
      <TextField
        label="Minutes"
        inputmode="numeric"
        pattern={'\\d{1,5}'}
        title="A whole number"
        bind:value={minutes}
      />
    {/if}
  </div>
  <SavedField
    label="Notes"
    rows={3}
    value={sheet.notes}
    onsave={(notes) => onedit({ kind: 'details', details: { notes } })}
  />
</FormDialog>

<style>
  p {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--caution-wash);
    overflow-wrap: anywhere;
  }
  .unreadable {
    color: var(--danger);
  }
  div {
    display: grid;
    grid-template-columns: auto 96px;
    align-items: start;
    justify-content: start;
    gap: var(--space-2);
  }
</style>
