<script lang="ts">
  import type { ConflictChoice, ImportedItem, ImportReport } from '#shared/calls/library.ts';
  import { counted, listed } from '#shared/core/words.ts';
  import { call, onEvent } from '../core/bridge.ts';
  import { show } from '../core/navigation.svelte.ts';
  import { TOOL_ICONS } from '../ui/tool-icons.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ItemRow from '../ui/ItemRow.svelte';
  import ProblemList from '../ui/ProblemList.svelte';
  import ShortList from '../ui/ShortList.svelte';

  const OUTCOMES: Record<ImportedItem['outcome'], string> = {
    added: 'Added',
    updated: 'Updated',
    unchanged: 'Already in the library',
  };

  const CONFLICTS: Record<NonNullable<ImportedItem['conflict']>, string> = {
    undecided: 'Not imported yet',
    'kept-both': 'Added beside yours',
    replaced: 'Replaced yours, which is in the Bin',
  };

  /** A queue, so that a second import does not sweep away a report that has not been read. */
  let reports = $state.raw<ImportReport[]>([]);
  const report = $derived(reports[0]);
  const undecided = $derived(report?.imported.filter(({ conflict }) => conflict === 'undecided') ?? []);

  $effect(() => onEvent('import-report', (event) => (reports = [...reports, event.report])));

  function titleOf({ imported, cancelled }: ImportReport): string {
    const count = counted(imported.length, 'item');
    if (undecided.length > 0) return 'Keep both, or replace yours?';
    if (cancelled) return `Cancelled after ${count}`;
    return imported.length > 0 ? `Imported ${count}` : 'Nothing was imported';
  }

  function close(): void {
    reports = reports.slice(1);
  }

  function decide(onConflict: ConflictChoice): void {
    void call('library:open', { paths: report?.paths ?? [], onConflict });
    close();
  }

  function open(item: ImportedItem): void {
    show(item);
    if (!item.ownWindow) close();
  }
</script>

{#snippet choices()}
  <Button onclick={() => decide('replace')}>Replace mine</Button>
  <Button kind="primary" onclick={() => decide('keep-both')}>Keep both</Button>
{/snippet}

{#if report}
  {#key report}
    <Dialog
      title={titleOf(report)}
      closeLabel={undecided.length > 0 ? 'Skip' : 'Done'}
      actions={undecided.length > 0 ? choices : undefined}
      onclose={close}
    >
      {#if undecided.length > 0}
        <p>
          You have edited {listed(
            undecided.map(({ title }) => title),
            3,
          )}, and this import has another version. If you replace yours, it goes to the Bin.
        </p>
      {/if}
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
              icon={TOOL_ICONS[item.route.tool]}
              title={item.title}
              detail="{item.conflict ? CONFLICTS[item.conflict] : OUTCOMES[item.outcome]} · {item.detail}"
              onopen={() => open(item)}
            />
          {/snippet}
        </ShortList>
      {/if}
    </Dialog>
  {/key}
{/if}
