<script lang="ts">
  import ArchiveArrowUp from '@lucide/svelte/icons/archive-arrow-up';
  import Trash from '@lucide/svelte/icons/trash';
  import type { DeckVersion, DeckView } from '#shared/calls/decks.ts';
  import { formatDay } from '#shared/core/dates.ts';
  import { counted } from '#shared/core/words.ts';
  import type { Card } from '#shared/cards/card.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { deckSize, fingerprint } from '#shared/decks/deck.ts';
  import { call } from '../../core/bridge.ts';
  import { removeItem } from '../../core/library-actions.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { notifyUndoable } from '../../core/undo.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Comparison from './Comparison.svelte';

  interface Props {
    view: DeckView;
    game: CardGame;
    onselect: (card: Card) => void;
  }

  const { view, game, onselect }: Props = $props();
  const deckId = $derived(view.id);
  const live = new Live(['decks'], () => call('decks:versions', { deckId }));
  const versions = $derived(live.value?.versions ?? []);
  const suggested = $derived(`Version ${versions.length + 1}`);
  let name = $state('');

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await call('decks:save-version', { deckId, name: name.trim() || suggested });
    name = '';
  }

  async function restore(version: DeckVersion): Promise<void> {
    await call('decks:restore-version', { deckId, versionId: version.id });
    await notifyUndoable(`Went back to ${version.name}.`, `decks/${deckId}`);
  }
</script>

<form onsubmit={save}>
  <TextField label="Name this version" placeholder={suggested} bind:value={name} />
  <Button type="submit" kind="primary">Keep version</Button>
</form>
{#if versions.length > 0}
  <ul aria-label="Kept versions">
    {#each versions as version (version.id)}
      {const isCurrent = $derived(fingerprint(version.deck) === fingerprint(view.deck))}
      <li>
        <b class="one-line">{version.name}</b>
        <span class="soft figures">
          {isCurrent ? 'as now' : counted(deckSize(version.deck, game.id), 'card')} ·
          {formatDay(version.savedAt)}
        </span>
        <IconButton
          icon={ArchiveArrowUp}
          label="Go back to {version.name}"
          disabled={isCurrent}
          onclick={() => restore(version)}
        />
        <IconButton
          icon={Trash}
          label="Remove {version.name}"
          onclick={() => removeItem('deck-versions', String(version.id), version.name)}
        />
      </li>
    {/each}
  </ul>
{/if}
<Comparison {deckId} {game} {onselect} />

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-1);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-half);
  }
  b {
    flex: 1;
    font-weight: 550;
  }
</style>
