<!-- The cards of an expansion that are owned one by one, such as promos. -->
<script lang="ts">
  import { compareText } from '#shared/core/words.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import Checkbox from '../../ui/Checkbox.svelte';
  import ShortList from '../../ui/ShortList.svelte';
  import { type TableProps, toggled } from '../table.ts';

  const { view, set, expansionId }: TableProps & { expansionId: string } = $props();
  const gameId = $derived(view.game.id);
  const { missing } = $derived(view.options);
  const all = new Live(['randomizer-games'], () => call('randomizer:cards', { gameId }));
  const cards = $derived(
    (all.value ?? [])
      .filter(({ expansions }) => expansions.includes(expansionId))
      .sort((a, b) => compareText(a.title, b.title)),
  );
</script>

<div>
  <ShortList items={cards}>
    {#snippet row({ id, title })}
      <Checkbox
        label={title}
        checked={!missing.includes(id)}
        onchange={(isOn) => set({ missing: toggled(missing, [id], !isOn) })}
      />
    {/snippet}
  </ShortList>
</div>

<style>
  div {
    padding-left: var(--space-3);
  }
</style>
