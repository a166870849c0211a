<!-- The expansions whose rows the sheet has. Of a long list, only those that were ticked are shown. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { matcher } from '#shared/core/fold.ts';
  import { compareText } from '#shared/core/words.ts';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Combobox from '../../ui/Combobox.svelte';

  interface Props {
    offered: readonly string[];
    ticked: readonly string[];
    onchange: (ticked: string[]) => void;
  }

  const MOST_SHOWN = 8;

  const { offered, ticked, onchange }: Props = $props();
  /** A box that is unticked stays, so that the next one does not move under the pointer. */
  const touched = new SvelteSet<string>();
  const shown = $derived(
    offered.filter((name) => offered.length <= MOST_SHOWN || ticked.includes(name) || touched.has(name)),
  );
  let query = $state('');
  const choices = $derived(
    offered
      .filter((name) => !ticked.includes(name) && matcher(query)(name))
      .sort(compareText)
      .map((name) => ({ label: name, pick: () => choose(name, true) })),
  );

  function choose(name: string, isIn: boolean): void {
    const others = ticked.filter((other) => other !== name);
    touched.add(name);
    query = '';
    onchange(isIn ? [...others, name] : others);
  }
</script>

<div role="group" aria-label="Played with">
  <span class="eyebrow">Played with</span>
  {#if offered.length > MOST_SHOWN}
    <div class="adder">
      <Combobox
        label="Add rows for"
        placeholder="Add rows for…"
        {choices}
        isSure={query !== ''}
        bind:value={query}
      />
    </div>
  {/if}
  {#each shown as name (name)}
    <Checkbox label={name} checked={ticked.includes(name)} onchange={(isIn) => choose(name, isIn)} />
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .eyebrow {
    margin-right: var(--space-1);
  }
  .adder {
    width: 168px;
    margin-right: var(--space-half);
  }
</style>
