<!-- All that a play may have besides its players and its result. -->
<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import X from '@lucide/svelte/icons/x';
  import type { GameHints } from '#shared/calls/history.ts';
  import type { PlayForm } from '#shared/history/form.ts';
  import { call } from '../../core/bridge.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Chip from '../Chip.svelte';
  import Photo from '../Photo.svelte';
  import SuggestField from './SuggestField.svelte';

  interface Props {
    form: PlayForm;
    hints: GameHints | null;
  }

  const { form = $bindable(), hints }: Props = $props();
  let expansion = $state('');

  function addExpansion(): void {
    form.expansions = [...new Set([...form.expansions, expansion.trim()])].filter(Boolean);
    expansion = '';
  }

  async function addPhotos(): Promise<void> {
    const chosen = await call('history:choose-photos', {});
    form.photos = [...new Set([...form.photos, ...chosen])];
  }
</script>

<div class="pair">
  <SuggestField label="Scenario or board" suggestions={hints?.scenarios ?? []} bind:value={form.scenario} />
  <div class="stack">
    <div onfocusout={addExpansion}>
      <SuggestField
        label="Expansions"
        suggestions={hints?.expansions.filter((name) => !form.expansions.includes(name)) ?? []}
        bind:value={expansion}
        ondone={addExpansion}
      />
    </div>
    <div class="row">
      {#each form.expansions as label, index (index)}
        <Chip {label} onremove={() => form.expansions.splice(index, 1)} />
      {/each}
    </div>
  </div>
</div>

<label class="stack">
  <span class="eyebrow">Notes</span>
  <textarea class="field" bind:value={form.notes}></textarea>
</label>

<div class="row">
  <Button icon={ImagePlus} onclick={addPhotos}>Add photos</Button>
  <Checkbox
    label="Do not count this play in the statistics"
    checked={!form.isCounted}
    onchange={(is) => (form.isCounted = !is)}
  />
</div>

{#if form.photos.length > 0}
  <ul class="row" aria-label="Photos" style:--photo-height="88px">
    {#each form.photos as id, index (id)}
      <li>
        <Photo {id} label="Photo {index + 1}" />
        <IconButton
          small
          icon={X}
          label="Remove photo {index + 1}"
          onclick={() => form.photos.splice(index, 1)}
        />
      </li>
    {/each}
  </ul>
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: var(--space-2);
    margin-bottom: calc(-1 * var(--space-1));
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-half);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
  }
  li {
    display: flex;
  }
  textarea {
    height: auto;
    min-height: calc(2lh + 12px);
    padding: 5px var(--space-1);
    resize: none;
    field-sizing: content;
  }
</style>
