<!-- A sheet to try the module on. Nothing that is typed here is kept. -->
<script lang="ts">
  import { applyEdit, type SheetEdit } from '#shared/score/edit.ts';
  import type { ScoreModule } from '#shared/score/module.ts';
  import { blankSheet, MOST_PLAYERS, type Sheet, withModule, withPlayer } from '#shared/score/sheet.ts';
  import Button from '../../ui/Button.svelte';
  import SheetOptions from '../sheet/SheetOptions.svelte';
  import SheetTable from '../sheet/SheetTable.svelte';

  interface Props {
    module: ScoreModule;
  }

  const { module }: Props = $props();
  /** As it was last typed in, with the module of that moment. */
  let tried = $state.raw<Sheet>({
    ...blankSheet('', { info: { name: '' }, controls: [], calcs: [] }),
    id: '',
    players: withPlayer(withPlayer([])),
  });
  const sheet = $derived(tried.module === module ? tried : withModule(tried, module));

  function onedit(edit: SheetEdit): void {
    tried = applyEdit(sheet, edit);
  }
</script>

<div>
  <h2 class="eyebrow">Try it out</h2>
  <Button
    kind="quiet"
    disabled={sheet.players.length >= MOST_PLAYERS}
    onclick={() => onedit({ kind: 'add-player' })}
  >
    Add a player
  </Button>
</div>
<SheetOptions {sheet} {onedit} />
<SheetTable {sheet} {onedit} />

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
