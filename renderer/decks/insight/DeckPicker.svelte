<!-- Any deck of the library, as it is now or in one of its versions. -->
<script lang="ts">
  import type { Deck } from '#shared/decks/deck.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import Select from '../../ui/Select.svelte';

  interface Props {
    label: string;
    decks: { value: string; label: string }[];
    ownId: string;
    /** Whether the own deck's newest version is picked at first, rather than the deck as it is. */
    looksBack?: boolean;
    onpick: (deck: Deck | undefined) => void;
  }

  const NOW = 0;

  const { label, decks, ownId, looksBack = false, onpick }: Props = $props();
  let picked = $state.raw<{ deckId: string; versionId: number }>();
  const deckId = $derived(picked?.deckId ?? ownId);
  const live = new Live(['decks'], () => call('decks:versions', { deckId }));
  const versions = $derived(live.value?.versions ?? []);
  const version = $derived(
    !picked && looksBack ? versions[0] : versions.find(({ id }) => id === picked?.versionId),
  );

  $effect(() => onpick(version?.deck ?? live.value?.now));
</script>

<div>
  <Select
    {label}
    value={deckId}
    options={decks}
    onchange={(id) => (picked = { deckId: id, versionId: NOW })}
  />
  <Select
    hideLabel
    label="{label} version"
    value={version?.id ?? NOW}
    options={[
      { value: NOW, label: 'As it is now' },
      ...versions.map(({ id, name }) => ({ value: id, label: name })),
    ]}
    onchange={(versionId) => (picked = { deckId, versionId })}
  />
</div>

<style>
  div {
    display: grid;
    gap: var(--space-half);
    min-width: 0;
  }
</style>
