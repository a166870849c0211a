<!-- The first rows of a table, under a choice of what each column holds. -->
<script lang="ts">
  import type { ImportPreview } from '#shared/calls/collection.ts';
  import { type Role, ROLES } from '#shared/collection/columns.ts';
  import Select from '../ui/Select.svelte';

  interface Props {
    preview: ImportPreview;
    roles: Role[];
    onchange: (roles: Role[]) => void;
  }

  const OPTIONS = Object.entries(ROLES).map(([value, label]) => ({ value: value as Role, label }));
  const REMARKS = { known: '', typed: 'as typed', new: 'new' };

  const { preview, roles, onchange }: Props = $props();
</script>

<div class="scroll">
  <table aria-label="The first rows">
    <thead>
      <tr>
        <th scope="col" class="eyebrow card">Read as</th>
        {#each roles as role, column (column)}
          <th scope="col">
            <Select
              label={preview.headings?.[column] || `Column ${column + 1}`}
              value={role}
              options={OPTIONS}
              onchange={(chosen) => onchange(roles.with(column, chosen))}
            />
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each preview.rows as { line, cells, card } (line)}
        <tr>
          <th scope="row" class={['card one-line', card?.status ?? 'soft']}>
            {#if card && REMARKS[card.status]}<span>{REMARKS[card.status]}</span>{/if}
            {card?.label ?? 'Left out'}
          </th>
          {#each roles as role, column (column)}
            <td class={['one-line', { unused: role === 'none' }]}>{cells[column]}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroll {
    height: clamp(150px, 36vh, 400px);
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
  }
  table {
    width: 100%;
    border-spacing: 0;
    font-size: var(--text-s);
  }
  th,
  td {
    max-width: 220px;
    padding: var(--space-half) var(--space-1);
    border-bottom: 1px solid var(--line);
    text-align: left;
  }
  thead th {
    position: sticky;
    top: 0;
    min-width: 124px;
    padding-block: var(--space-1);
    background: var(--panel);
    vertical-align: bottom;
  }
  thead th :global(select) {
    font-weight: 400;
  }
  .card {
    max-width: 300px;
    border-right: 1px solid var(--line);
  }
  tbody .card {
    font-weight: 550;
  }
  span {
    margin-right: var(--space-half);
    padding: 0 6px;
    border-radius: 4px;
    background: var(--accent-wash);
    color: var(--accent);
  }
  .typed span {
    background: var(--caution-wash);
    color: var(--caution);
  }
  .unused {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
</style>
