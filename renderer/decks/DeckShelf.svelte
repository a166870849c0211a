<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Layers from '@lucide/svelte/icons/layers';
  import Plus from '@lucide/svelte/icons/plus';
  import Search from '@lucide/svelte/icons/search';
  import Trash from '@lucide/svelte/icons/trash';
  import { VList } from 'virtua/svelte';
  import type { DeckSummary } from '#shared/calls/decks.ts';
  import { matcher } from '#shared/core/fold.ts';
  import { counted } from '#shared/core/words.ts';
  import { type Card, fullName, toneOf } from '#shared/decks/card.ts';
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import { countIn, entriesIn } from '#shared/decks/deck.ts';
  import { call } from '../core/bridge.ts';
  import { runCommand } from '../core/commands.svelte.ts';
  import { exportItem, removeItem } from '../core/library-actions.ts';
  import { Live } from '../core/live.svelte.ts';
  import { show } from '../core/navigation.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ItemRow from '../ui/ItemRow.svelte';
  import Page from '../ui/Page.svelte';
  import SearchField from '../ui/SearchField.svelte';

  interface Props {
    cards: CardIndex;
  }

  const { cards }: Props = $props();
  const decks = new Live(['decks'], () => call('decks:list', {}));
  let query = $state('');
  const shown = $derived.by(() => {
    const matches = matcher(query);
    return (decks.value ?? []).filter((summary) => matches(`${summary.name} ${describe(summary)}`));
  });

  function bearerOf({ deck }: DeckSummary): Card | undefined {
    return cards.get(entriesIn(deck, 'ring-bearer')[0]?.id ?? '');
  }

  function describe(summary: DeckSummary): string {
    const { deck, edited } = summary;
    const bearer = bearerOf(summary);
    const sides = `${countIn(deck, 'free-peoples')} Free Peoples, ${countIn(deck, 'shadow')} Shadow`;
    return [bearer && fullName(bearer), sides, edited && 'not saved to its file'].filter(Boolean).join(' · ');
  }
</script>

<Page
  title="Decks"
  subtitle="The Lord of the Rings TCG{decks.value?.length ? ` · ${counted(decks.value.length, 'deck')}` : ''}"
>
  {#snippet actions()}
    <SearchField bind:value={query} label="Search decks" />
    <Button icon={FolderOpen} onclick={() => runCommand('open')}>Open</Button>
    <Button kind="primary" icon={Plus} onclick={() => runCommand('new-deck')}>New deck</Button>
  {/snippet}

  {#if decks.value?.length === 0}
    <EmptyState
      icon={Layers}
      title="No decks yet"
      text="Start a new deck, or drop SdA .dck files on this window. A whole folder of them works too."
    />
  {:else if decks.value && shown.length === 0}
    <EmptyState
      icon={Search}
      title="Nothing matches"
      text="No deck’s name or Ring-bearer has all of these words."
    />
  {:else}
    <VList data={shown} getKey={({ id }) => id}>
      {#snippet children(summary)}
        {const { id, name } = $derived(summary)}
        {const bearer = $derived(bearerOf(summary))}
        <ItemRow
          icon={Layers}
          tone={bearer && toneOf(bearer)}
          title={name}
          detail={describe(summary)}
          onopen={() => show({ route: { tool: 'decks', path: [id] }, ownWindow: true })}
        >
          <IconButton icon={Download} label="Export {name}" onclick={() => exportItem('decks', id)} />
          <IconButton icon={Trash} label="Remove {name}" onclick={() => removeItem('decks', id, name)} />
        </ItemRow>
      {/snippet}
    </VList>
  {/if}
</Page>
