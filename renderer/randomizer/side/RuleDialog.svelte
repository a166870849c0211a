<!-- The general editor of a rule: any of several bounds, each on cards that pass several clauses. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { GameOutline } from '#shared/calls/randomizer.ts';
  import type { GameCard } from '#shared/randomizer/game.ts';
  import { describeRule, type Titles } from '#shared/randomizer/rule-words.ts';
  import { type Bound, type Clause, formatRule, parseRule } from '#shared/randomizer/rule.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Select from '../../ui/Select.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import ClauseEditor from './ClauseEditor.svelte';

  interface Props {
    game: GameOutline;
    cards: readonly GameCard[];
    titles: Titles;
    /** Undefined for a new rule. */
    text: string | undefined;
    onsave: (text: string) => void;
    onclose: () => void;
  }

  const AMOUNTS = [
    { value: 'least', label: 'At least' },
    { value: 'most', label: 'At most' },
    { value: 'between', label: 'Between' },
  ];

  const { game, cards, titles, text, onsave, onclose }: Props = $props();
  const measures = $derived([
    { value: 'cards', label: 'cards' },
    { value: 'sum', label: `${(game.priceName ?? 'price').toLowerCase()} in all, on cards` },
  ]);
  const newClause = (): Clause => ({ field: 'price', values: [], negated: false });
  const newBound = (): Bound => ({ filter: [newClause()], min: 1, max: Infinity });
  const amountOf = ({ min, max }: Bound): string =>
    max === Infinity ? 'least' : min === 0 ? 'most' : 'between';

  // svelte-ignore state_referenced_locally (the dialog edits a copy)
  const rule = $state(text === undefined ? [newBound()] : parseRule(text));
  const isWhole = $derived(rule.every(({ filter }) => filter.every(({ values }) => values.length > 0)));

  function setAmount(bound: Bound, amount: string): void {
    const number = Math.max(1, bound.max === Infinity ? bound.min : bound.max);
    bound.min = amount === 'most' ? 0 : number;
    bound.max = amount === 'least' ? Infinity : number;
  }

  function save(): void {
    onsave(formatRule(rule));
    onclose();
  }
</script>

<Dialog title={text === undefined ? 'Add a rule' : 'Change the rule'} closeLabel="Cancel" {onclose}>
  {#each rule as bound, place (bound)}
    {const amount = $derived(amountOf(bound))}
    <div class="bound" role="group" aria-label="Choice {place + 1}">
      <div class="amount">
        {#if place > 0}<strong>Or</strong>{/if}
        <Select
          hideLabel
          label="How many"
          value={amount}
          options={AMOUNTS}
          onchange={(value) => setAmount(bound, value)}
        />
        {#if amount !== 'most'}
          <Stepper
            label="At least"
            min={1}
            max={Math.min(9999, bound.max)}
            value={bound.min}
            onchange={(min) => (bound.min = min)}
          />
        {/if}
        {#if amount === 'between'}and{/if}
        {#if amount !== 'least'}
          <Stepper label="At most" min={bound.min} value={bound.max} onchange={(max) => (bound.max = max)} />
        {/if}
        <Select
          hideLabel
          label="Of what"
          value={bound.sum ? 'sum' : 'cards'}
          options={measures}
          onchange={(measure) => (bound.sum = measure === 'sum' || undefined)}
        />
        <span></span>
        {#if rule.length > 1}<IconButton
            icon={X}
            label="Remove this choice"
            onclick={() => rule.splice(place, 1)}
          />{/if}
      </div>
      {#each bound.filter as clause, at (at)}
        <ClauseEditor
          {game}
          {cards}
          {clause}
          onchange={(changed) => (bound.filter[at] = changed)}
          onremove={bound.filter.length > 1 ? () => bound.filter.splice(at, 1) : undefined}
        />
      {/each}
      <div><Button kind="quiet" onclick={() => bound.filter.push(newClause())}>And also…</Button></div>
    </div>
  {/each}
  <div class="summary">
    <Button onclick={() => rule.push(newBound())}>Or instead…</Button>
    <p class="soft" aria-live="polite">
      {isWhole
        ? `Every ${game.noun} has ${describeRule(rule, titles)}.`
        : 'Choose which cards the rule is about.'}
    </p>
  </div>
  {#snippet actions()}<Button kind="primary" disabled={!isWhole} onclick={save}>Save rule</Button>{/snippet}
</Dialog>

<style>
  .bound {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-2) var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--panel);
  }
  .amount {
    flex-wrap: wrap;
  }
  .amount,
  .summary {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  span,
  p {
    flex: 1;
  }
</style>
