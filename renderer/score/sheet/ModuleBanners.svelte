<!-- What a sheet has to say about its module: that it has errors or no rows, or that there is another version. -->
<script lang="ts">
  import { listed } from '#shared/core/words.ts';
  import type { CarriedRows } from '#shared/score/carry.ts';
  import { rowsCarried, type Sheet } from '#shared/score/sheet.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import Banner from '../../ui/Banner.svelte';
  import Button from '../../ui/Button.svelte';
  import FileProblems from '../FileProblems.svelte';
  import { go } from '../go.ts';

  interface Props {
    sheet: Sheet;
  }

  const { sheet }: Props = $props();
  const { id: sheetId, moduleId, module, isCorrection } = $derived(sheet);
  const draft = new Live(['modules'], () => call('score:draft', { moduleId }));
  /** It is asked for again when the sheet's own module changes, but not with each answer. */
  const question = $derived({ sheetId, module });
  const newer = new Live(['modules'], () => call('score:newer-module', { sheetId: question.sheetId }));
  const fault = $derived.by(() => {
    const [first] = draft.value?.errors ?? [];
    const isEmpty = module.controls.length === 0;
    if (!first) return isEmpty && !newer.value ? 'This module has no rows yet.' : undefined;
    return `The module has an error, so this sheet ${isEmpty ? 'has no rows yet' : 'uses its last version without any'}. ${first.message}`;
  });

  function describe({ renamed, dropped }: CarriedRows): string {
    const quoted = (title: string): string => `“${title || 'Untitled'}”`;
    return [
      'The library has another version of this module.',
      dropped.length > 0
        ? `It would drop answers to ${listed(dropped.map(quoted), 40)}.`
        : 'It keeps every answer.',
      ...renamed.map(({ from, to }) => `${quoted(from)} becomes ${quoted(to)}.`),
    ].join(' ');
  }
</script>

{#if fault && draft.value && !isCorrection}
  <Banner text={fault}><Button onclick={() => go('modules', moduleId)}>Open the editor</Button></Banner>
{/if}
{#if newer.value}
  <Banner text={describe(rowsCarried(sheet, newer.value))}>
    <Button onclick={() => call('score:update-module', { sheetId })}>Use that version</Button>
  </Banner>
{/if}
<FileProblems {moduleId} />
