<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { HeldCard } from '#shared/calls/collection.ts';
  import { nameWithCode } from '#shared/collection/card-words.ts';
  import { MOST_COPIES } from '#shared/collection/holding.ts';
  import type { CatalogueCard } from '#shared/core/catalogue.ts';
  import Stepper from '../ui/Stepper.svelte';

  interface Props {
    card: CatalogueCard;
    held: HeldCard | undefined;
    /** Whether the list has a column for codes. */
    hasCode: boolean;
    setName: string;
    /** What the stepper changes. */
    counts: 'copies' | 'wanted';
    onchange: (count: number) => void;
    onopen: () => void;
  }

  const { card, held, hasCode, setName, counts, onchange, onopen }: Props = $props();
  const label = $derived(nameWithCode(card));
  const other = $derived(
    counts === 'wanted' ? held?.copies && `Own ${held.copies}` : held?.wanted && `Want ${held.wanted}`,
  );
</script>

<div role="listitem" data-tone={card.tone}>
  <button type="button" title="Lots, details and want list" onclick={onopen}>
    {#if hasCode}<span class="code figures one-line">{card.code || card.number || '?'}</span>{/if}
    <span class="words">
      <span class={['one-line', { owned: held?.copies }]}>{card.name}</span>
      <span class="soft one-line">
        {#if held?.summary}<span class="summary">{held.summary}</span> ·{/if}
        {[setName, card.detail].filter(Boolean).join(' · ')}
      </span>
    </span>
    {#if other}<span class="badge figures">{other}</span>{/if}
    <Pencil size={14} />
  </button>
  <Stepper
    label={counts === 'wanted' ? `Wanted: ${label}` : label}
    value={held?.[counts] ?? 0}
    min={counts === 'wanted' ? 0 : (held?.detailed ?? 0)}
    max={MOST_COPIES}
    {onchange}
  />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    height: 48px;
    padding-right: 12px;
    border-bottom: 1px solid var(--line);
  }
  div:hover {
    background: var(--hover);
  }
  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    min-width: 0;
    height: 100%;
    padding: 0 12px;
    outline-offset: -2px;
  }
  button > :global(svg) {
    color: var(--ink-soft);
    opacity: 0;
  }
  div:is(:hover, :focus-within) button > :global(svg) {
    opacity: 1;
  }
  .code,
  .badge {
    flex: none;
    padding: 2px var(--space-1);
    border-radius: var(--radius);
    font-size: var(--text-xs);
    font-weight: 600;
  }
  .code {
    width: 68px;
    padding-inline: 2px;
    background: var(--tone-wash);
    color: var(--tone-ink);
    text-align: center;
  }
  .badge {
    background: var(--accent-wash);
    color: var(--accent);
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.3;
  }
  .owned {
    font-weight: 650;
  }
  .summary {
    color: var(--ink);
  }
</style>
