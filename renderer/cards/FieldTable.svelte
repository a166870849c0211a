<!-- A game's columns, each with what it is taken for and what it holds. A change is saved at once. -->
<script lang="ts">
  import type { Field, FieldKind, FieldRole } from '#shared/cards/definition.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import Select from '../ui/Select.svelte';

  interface Props {
    gameId: string;
  }

  const ROLES: Record<FieldRole | '', string> = {
    '': 'Another fact',
    name: 'Name',
    subtitle: 'Subtitle',
    set: 'Set',
    number: 'Number in the set',
    type: 'Type',
    traits: 'Traits',
    faction: 'Colour or faction',
    cost: 'Cost',
    printedCost: 'Cost in symbols',
    rarity: 'Rarity',
    text: 'Rules text',
    flavor: 'Flavour text',
    picture: 'Picture',
    backText: 'Text of the back',
    backPicture: 'Picture of the back',
    limit: 'Most copies in a deck',
    legal: 'Legal in',
    banned: 'Banned in',
    restricted: 'Restricted in',
    code: 'Id or picture’s name',
  };
  const KINDS: Record<FieldKind, string> = {
    number: 'A number',
    choice: 'One of a few',
    list: 'Several of a few',
    text: 'Free text',
  };

  const { gameId }: Props = $props();
  const live = new Live(['card-games'], () => call('cards:fields', { gameId }));

  function optionsOf<Value extends string>(labels: Record<Value, string>): { value: Value; label: string }[] {
    return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
  }

  /** The choice shows while a large game is sorted anew, and goes again if it is refused. */
  function take(field: Field, role: FieldRole | undefined, kind?: FieldKind): Promise<void> {
    const { role: _before, ...rest } = field;
    const chosen = { ...rest, kind: kind ?? field.kind, ...(role && { role }) };
    return live.change(
      (live.value ?? []).map((row) => (row.field === field ? { ...row, field: chosen } : row)),
      call('cards:take-field', { gameId, key: field.key, role: role ?? null, kind }),
    );
  }
</script>

<section aria-labelledby="fields-title">
  <h2 id="fields-title">How its cards are read</h2>
  <p class="soft">
    Filters, search, sorting and charts follow from this. Change what was guessed wrongly, now or later: decks
    and collections keep their cards.
  </p>
  <table>
    <thead>
      <tr class="eyebrow"><th>Column</th><th class="role">Taken for</th><th class="kind">Holds</th></tr>
    </thead>
    <tbody>
      {#each live.value ?? [] as { field, samples } (field.key)}
        <tr>
          <th scope="row">
            <p class="one-line">{field.label}</p>
            <p class="soft one-line" title={samples.join('\n')}>{samples.join(' · ') || 'Empty'}</p>
          </th>
          <td class={{ plain: !field.role }}>
            <Select
              hideLabel
              label="{field.label} is taken for"
              value={field.role ?? ''}
              options={optionsOf(ROLES)}
              onchange={(role) => take(field, role || undefined)}
            />
          </td>
          <td>
            <Select
              hideLabel
              label="{field.label} holds"
              value={field.kind}
              options={optionsOf(KINDS)}
              onchange={(kind) => take(field, field.role, kind)}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-1);
    max-width: 960px;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    position: relative;
    padding: var(--space-half) var(--space-1) var(--space-half) 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }
  td {
    font-size: var(--text-s);
  }
  th .soft {
    font-weight: 400;
  }
  .role {
    width: 176px;
  }
  .kind {
    width: 144px;
  }
  .plain {
    color: var(--ink-soft);
  }
</style>
