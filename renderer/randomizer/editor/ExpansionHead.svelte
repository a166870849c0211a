<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Trash from '@lucide/svelte/icons/trash';
  import {
    moveExpansion,
    removeExpansion,
    retitleExpansion,
    setTraits,
  } from '#shared/randomizer/edit/game.ts';
  import type { Expansion } from '#shared/randomizer/game-file.ts';
  import Checkbox from '../../ui/Checkbox.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import SavedField from '../../ui/SavedField.svelte';
  import { type Draft, needsTitle, tidy } from './draft.svelte.ts';

  interface Props {
    draft: Draft;
    expansion: Expansion;
    expansions: readonly Expansion[];
    locale: string;
    onmove: () => void;
  }

  const { draft, expansion, expansions, locale, onmove }: Props = $props();
  const { id, title, spoiler, singly } = $derived(expansion);

  function move(by: 1 | -1): void {
    onmove();
    void draft.edit(`moving ${title}`, (files) => moveExpansion(files, locale, id, by));
  }
</script>

<div class="head">
  <div class="title">
    <SavedField
      check={needsTitle}
      label="Box title"
      value={title}
      onsave={(text, run) =>
        draft.edit('the new title', (files) => retitleExpansion(files, locale, id, tidy(text)), run)}
    />
  </div>
  <div class="tools">
    <Checkbox
      label="Spoiler"
      checked={spoiler === true}
      onchange={(isOn) =>
        draft.edit(`the change to ${title}`, (files) => setTraits(files, id, { spoiler: isOn || undefined }))}
    />
    <Checkbox
      label="Owned card by card"
      checked={singly === true}
      onchange={(isOn) =>
        draft.edit(`the change to ${title}`, (files) => setTraits(files, id, { singly: isOn || undefined }))}
    />
    <IconButton
      icon={ArrowUp}
      label="Move up"
      data-repeats
      disabled={expansion === expansions[0]}
      onclick={() => move(-1)}
    />
    <IconButton
      icon={ArrowDown}
      label="Move down"
      data-repeats
      disabled={expansion === expansions.at(-1)}
      onclick={() => move(1)}
    />
    <IconButton
      icon={Trash}
      label="Remove this box"
      onclick={() => draft.remove(title, (files) => removeExpansion(files, id))}
    />
  </div>
</div>

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-1);
  }
  .title {
    flex: 1 1 200px;
  }
  .tools {
    display: flex;
    align-items: center;
    font-size: var(--text-s);
  }
</style>
