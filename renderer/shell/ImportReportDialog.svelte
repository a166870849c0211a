<script lang="ts">
  import type { ImportedItem, ImportReport } from '#shared/calls/library.ts';
  import { counted } from '#shared/core/words.ts';
  import { onEvent } from '../core/bridge.ts';
  import { show } from '../core/navigation.svelte.ts';
  import { SCREENS } from '../features.ts';
  import Dialog from '../ui/Dialog.svelte';
  import ItemRow from '../ui/ItemRow.svelte';
  import ProblemList from '../ui/ProblemList.svelte';
  import ShortList from '../ui/ShortList.svelte';

  const OUTCOMES: Record<ImportedItem['outcome'], string> = {
    added: 'Added',
    updated: 'Updated',
    unchanged: 'Already in the library',
  };

  /** A queue, so that a second import does not sweep away a report that has not been read. */
  let reports = $state.raw<ImportReport[]>([]);
  const report = $derived(reports[0]);

  $effect(() => onEvent('import-report', (event) => (reports = [...reports, event.report])));

  function titleOf({ imported, cancelled }: ImportReport): string {
    const count = counted(imported.length, 'item');
    if (cancelled) return `Cancelled after ${count}`;
    return imported.length > 0 ? `Imported ${count}` : 'Nothing was imported';
  }

  function close(): void {
    reports = reports.slice(1);
  }

  function open(item: ImportedItem): void {
    show(item);
    if (!item.ownWindow) close();
  }
</script>

{#if report}
  {#key report}
    <Dialog title={titleOf(report)} onclose={close}>
      {#if report.problems.length > 0}
        <section>
          <h3 class="eyebrow">{counted(report.problems.length, 'problem')}</h3>
          <ProblemList problems={report.problems} />
        </section>
      {/if}
      {#if report.imported.length > 0}
        <ShortList items={report.imported}>
          {#snippet row(item)}
            <ItemRow
              icon={SCREENS[item.route.tool].icon}
              title={item.title}
              detail="{OUTCOMES[item.outcome]} · {item.detail}"
              onopen={() => open(item)}
            />
          {/snippet}
        </ShortList>
      {/if}
    </Dialog>
  {/key}
{/if}
