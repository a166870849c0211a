<script lang="ts">
  import { localDay, movedToDay } from '#shared/core/dates.ts';
  import { listed } from '#shared/core/words.ts';
  import type { SheetEdit } from '#shared/score/edit.ts';
  import { type Sheet, untouchedRows } from '#shared/score/sheet.ts';
  import { Attempt } from '../../core/attempt.svelte.ts';
  import { call } from '../../core/bridge.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Refusal from '../../ui/Refusal.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { go } from '../go.ts';

  interface Props {
    sheet: Sheet;
    onedit: (edit: SheetEdit) => void;
    onclose: () => void;
  }

  const { sheet, onedit, onclose }: Props = $props();
  const untouched = $derived(untouchedRows(sheet).map(({ title }) => title || 'Untitled'));
  const attempt = new Attempt();

  /** A year that is still being typed is no date yet. */
  function moveTo(day: string): void {
    const year = Number(day.split('-')[0]);
    if (year <= 1970 || year > 9998) return;
    onedit({
      kind: 'details',
      details: { playedAt: movedToDay(sheet.playedAt, day) },
    });
  }

  async function save(): Promise<void> {
    await attempt.run(async () => go('plays', await call('score:finish', { sheetId: sheet.id })));
  }
</script>

<Dialog title={sheet.playId ? 'Save the correction' : 'Finish the game'} closeLabel="Keep scoring" {onclose}>
  {#if untouched.length > 0}
    <p class="untouched">
      Nobody touched <strong>{listed(untouched, 200)}</strong>. An empty box counts as 0, and a choice as its
      first value.
    </p>
  {/if}
  <div class="date">
    <TextField
      label="Date"
      type="date"
      min="1971-01-01"
      bind:value={() => localDay(sheet.playedAt), moveTo}
    />
  </div>
  <label>
    <span class="eyebrow">Notes</span>
    <textarea
      class="field"
      bind:value={() => sheet.notes, (notes) => onedit({ kind: 'details', details: { notes } })}></textarea>
  </label>
  <Refusal {attempt} />
  {#snippet actions()}
    <Button kind="primary" disabled={attempt.isRunning} onclick={save}>Save to history</Button>
  {/snippet}
</Dialog>

<style>
  .untouched {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--caution-wash);
  }
  .date {
    width: 168px;
  }
  label {
    display: grid;
    gap: var(--space-half);
  }
  textarea {
    height: 80px;
    padding: var(--space-1);
    resize: none;
  }
</style>
