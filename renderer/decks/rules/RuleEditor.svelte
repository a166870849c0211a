<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { fieldTitle } from '#shared/cards/field-title.ts';
  import type { DeckRule } from '#shared/cards/rules.ts';
  import { counted, listed } from '#shared/core/words.ts';
  import { layoutOf } from '#shared/decks/layout.ts';
  import { faultOfRule } from '#shared/decks/legality/rule-check.ts';
  import { foundBy } from '#shared/decks/legality/searches.ts';
  import { cardsCalled } from '#shared/decks/legality/standing.ts';
  import Chip from '../../ui/Chip.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import SavedField from '../../ui/SavedField.svelte';
  import Select from '../../ui/Select.svelte';
  import BoundField from './BoundField.svelte';
  import { RULE_NAMES } from './rule-kinds.ts';

  interface Props {
    game: CardGame;
    rule: DeckRule;
    onchange: (rule: DeckRule, run?: string) => unknown;
    onremove: () => void;
  }

  const { game, rule, onchange, onremove }: Props = $props();
  const name = $derived(RULE_NAMES[rule.kind]);
  const { zones } = $derived(layoutOf(game));
  const columns = $derived(
    game.definition.fields
      .filter(({ kind }) =>
        rule.kind === 'within' ? kind === 'choice' || kind === 'list' : kind === 'number',
      )
      .map((field) => ({ value: field.key, label: fieldTitle(field) })),
  );
  const unknown = $derived(
    'cards' in rule ? rule.cards.filter((card) => cardsCalled(card, game).length === 0) : [],
  );
  const fault = $derived(
    unknown.length > 0
      ? `No card is called ${listed(
          unknown.map((card) => `“${card}”`),
          3,
        )}.`
      : faultOfRule(rule, game),
  );

  function set(change: object, run?: string): unknown {
    return onchange({ ...rule, ...change }, run);
  }

  function toggle(chosen: readonly string[], zone: string): void {
    set({ zones: zones.map(({ id }) => id).filter((id) => chosen.includes(id) !== (id === zone)) });
  }

  function finds(search: string): string {
    return search.trim() ? ` (${counted(foundBy(search, game).originalIds.size, 'card')})` : '';
  }
</script>

<li aria-label={name}>
  <header>
    <h3>{name}</h3>
    {#if 'zones' in rule}
      {const chosen = $derived(rule.zones)}
      {#each zones as { id, label } (id)}
        <Chip {label} pressed={chosen.includes(id)} onclick={() => toggle(chosen, id)} />
      {/each}
      {#if chosen.length === 0}<span class="soft">the whole deck</span>{/if}
    {/if}
  </header>
  <IconButton small icon={X} label="Remove the rule {name}" onclick={onremove} />
  <div class="fields">
    {#if 'min' in rule}<BoundField
        label="At least"
        value={rule.min}
        onchange={(min, run) => set({ min }, run)}
      />{/if}
    {#if 'max' in rule}<BoundField
        label="At most"
        value={rule.max}
        onchange={(max, run) => set({ max }, run)}
      />{/if}
    {#if 'column' in rule}
      <Select
        label={rule.kind === 'copies' ? 'Or as in the column' : 'Column'}
        value={rule.column}
        options={[{ value: '', label: 'None' }, ...columns]}
        onchange={(column) => set({ column })}
      />
    {/if}
    {#if 'search' in rule}
      <SavedField
        label="Search{finds(rule.search)}"
        placeholder="type:event"
        value={rule.search}
        onsave={(search, run) => set({ search }, run)}
      />
    {:else if 'except' in rule}
      <SavedField
        label="No limit for{finds(rule.except)}"
        placeholder="A search"
        value={rule.except}
        onsave={(except, run) => set({ except }, run)}
      />
    {:else if 'cards' in rule}
      <SavedField
        label="A name or an id on each line"
        rows={2}
        value={rule.cards.join('\n')}
        onsave={(text, run) => set({ cards: text.split('\n').flatMap((line) => line.trim() || []) }, run)}
      />
    {/if}
  </div>
  {#if fault}<p role="status">{fault}</p>{/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1);
    padding: 12px 0;
    border-top: 1px solid var(--line);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-half);
  }
  h3 {
    margin-right: var(--space-1);
  }
  .fields,
  p {
    grid-column: 1 / -1;
  }
  .fields {
    display: flex;
    align-items: start;
    gap: var(--space-1);
  }
  .fields:empty {
    display: none;
  }
  .fields > :global(.saved-field) {
    flex: 1;
    min-width: 0;
  }
  .fields :global(textarea) {
    max-height: 160px;
  }
  p {
    color: var(--danger);
    font-size: var(--text-s);
  }
</style>
