<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import { VList } from 'virtua/svelte';
  import { fold, foldWords } from '#shared/core/fold.ts';
  import { sum } from '#shared/core/numbers.ts';
  import { counted } from '#shared/core/words.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import EmptyState from '../ui/EmptyState.svelte';
  import Page from '../ui/Page.svelte';
  import SearchField from '../ui/SearchField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import SetList from './SetList.svelte';

  const VIEWS = [
    { value: 'all', label: 'All cards' },
    { value: 'owned', label: 'Owned' },
  ];

  const catalogue = new Live([], () => call('collection:catalogue', {}));
  const live = new Live(['collections'], () => call('collection:counts', {}));
  const counts = $derived(live.value ?? {});

  let query = $state('');
  let view = $state('all');
  let set = $state<string | null>(null);

  const searchable = $derived(
    (catalogue.value?.cards ?? []).map((card) => ({
      card,
      text: fold(`${card.id} ${card.name} ${card.detail}`),
    })),
  );
  const shown = $derived.by(() => {
    const words = foldWords(query);
    return searchable
      .filter(
        ({ card, text }) => (set ?? card.set) === card.set && words.every((word) => text.includes(word)),
      )
      .map(({ card }) => card)
      .filter(({ id }) => view === 'all' || counts[id]);
  });
  const subtitle = $derived.by(() => {
    const owned = Object.values(counts).flatMap((count) => (count ? [count] : []));
    const size = `${counted(sum(owned), 'copy', 'copies')} of ${counted(owned.length, 'card')}`;
    return `${catalogue.value?.title ?? ''} · ${size}`;
  });

  function setCount(cardId: string, count: number): void {
    void live.change({ ...counts, [cardId]: count }, call('collection:set-count', { cardId, count }));
  }
</script>

{#if catalogue.value}
  {const loaded = $derived(catalogue.value)}
  <Page title="Collection" {subtitle}>
    {#snippet actions()}
      <SearchField bind:value={query} label="Search cards" />
      <Segmented label="Show" value={view} options={VIEWS} onchange={(value) => (view = value)} />
    {/snippet}

    {#snippet side()}
      <SetList catalogue={loaded} {counts} bind:chosen={set} />
    {/snippet}

    {#if shown.length === 0}
      <EmptyState
        icon={Archive}
        title="No cards here"
        text="Try fewer words or another set, or choose All cards and note how many you own."
      />
    {:else}
      <div class="cards">
        <VList data={shown} getKey={({ id }) => id} itemSize={44} role="list" aria-label="Cards">
          {#snippet children({ id, name, detail, tone })}
            <div class="card" role="listitem" data-tone={tone}>
              <span class="id figures">{id}</span>
              <span class="name one-line">{name}</span>
              <span class="soft one-line">{detail}</span>
              <Stepper
                label="{name} ({id})"
                value={counts[id] ?? 0}
                onchange={(count) => setCount(id, count)}
              />
            </div>
          {/snippet}
        </VList>
      </div>
    {/if}
  </Page>
{/if}

<style>
  .cards {
    flex: 1;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
  }
  .card {
    display: grid;
    grid-template-columns: 72px 2fr 1fr auto;
    align-items: center;
    gap: 12px;
    height: 44px;
    padding: 0 12px;
    border-bottom: 1px solid var(--line);
  }
  .id {
    padding: 2px 0;
    border-radius: var(--radius);
    background: var(--tone-wash);
    color: var(--tone-ink);
    font-size: var(--text-xs);
    font-weight: 600;
    text-align: center;
  }
  .name {
    font-weight: 550;
  }
</style>
