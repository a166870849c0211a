<!-- A game's set-up: its piles, conditions and switches. One part is open at a time. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { error } from '#shared/core/problem.ts';
  import { faultInPlaybook, putPlaybook } from '#shared/randomizer/edit/playbook.ts';
  import type { GameInfo } from '#shared/randomizer/game-file.ts';
  import { PLAIN_PLAYBOOK, type Playbook } from '#shared/randomizer/playbook.ts';
  import { notify } from '../../core/notices.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Draft } from './draft.svelte.ts';
  import PartForm from './PartForm.svelte';
  import { GENERAL_FIELDS, PART_LISTS, type PartList, textOf } from './playbook-fields.ts';

  const { draft, info, locale }: { draft: Draft; info: GameInfo; locale: string } = $props();
  const playbook = $derived(info.playbook ?? PLAIN_PLAYBOOK);
  /** The list and place of the open part. */
  let open = $state('');

  const partsOf = ({ key }: PartList): object[] => playbook[key] ?? [];
  const having = ({ key }: PartList, parts: object[]): Playbook => ({ ...playbook, [key]: parts });

  function save(changed: Playbook, run?: string): Promise<unknown> {
    return draft.edit('the change to the set-up', (files) => putPlaybook(files, locale, changed), run);
  }

  function add(list: PartList, part: object): Promise<unknown> {
    open = `${list.key} ${partsOf(list).length}`;
    return save(having(list, [...partsOf(list), part]));
  }

  async function remove(list: PartList, place: number, name: string): Promise<void> {
    const changed = having(list, partsOf(list).toSpliced(place, 1));
    const fault = faultInPlaybook(info, changed);
    if (fault)
      return notify({ problems: [error('in-use', `Another part of the set-up needs ${name}. ${fault}`)] });
    open = '';
    await draft.remove(name, (files) => putPlaybook(files, locale, changed));
  }

  /** The texts of a part's fields, with what each means. */
  function summaryOf(list: PartList, part: object): { name: string; detail: string } {
    const [name = '', ...details] = list.fieldsOf(part).flatMap((field) => {
      const text = textOf(field, (part as Record<string, unknown>)[field.key]);
      if (!text || field.key === 'id') return [];
      return field.key === 'title' ? text : field.type === 'flag' ? field.label : `${field.label}: ${text}`;
    });
    return { name, detail: details.join(' · ') };
  }
</script>

<div class="playbook">
  <PartForm
    part={playbook}
    fields={GENERAL_FIELDS}
    check={(part) => faultInPlaybook(info, part as Playbook)}
    onsave={(part, run) => save(part as Playbook, run)}
  />

  {#each PART_LISTS as list (list.key)}
    <section aria-label={list.title}>
      <h2>{list.title}</h2>
      <p class="soft">{list.about}</p>
      <ul>
        {#each partsOf(list) as part, place (place)}
          {const key = $derived(`${list.key} ${place}`)}
          {const { name, detail } = $derived(summaryOf(list, part))}
          <li>
            <div class="head">
              <button
                type="button"
                class="one-line"
                aria-expanded={open === key}
                onclick={() => (open = open === key ? '' : key)}
              >
                <strong>{name}</strong> <span class="soft">{detail}</span>
              </button>
              <IconButton
                small
                icon={Trash}
                label="Remove {name}"
                onclick={() => remove(list, place, name)}
              />
            </div>
            {#if open === key}
              <div class="fields">
                <PartForm
                  {part}
                  fields={list.fieldsOf(part)}
                  check={(changed) => faultInPlaybook(info, having(list, partsOf(list).with(place, changed)))}
                  onsave={(changed, run) => save(having(list, partsOf(list).with(place, changed)), run)}
                />
              </div>
            {/if}
          </li>
        {/each}
      </ul>
      <div class="additions">
        {#each list.additions as [label, make] (label)}
          <Button kind="quiet" icon={Plus} onclick={() => add(list, make(playbook))}>{label}</Button>
        {/each}
      </div>
    </section>
  {/each}
</div>

<style>
  .playbook,
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-half);
  }
  .playbook {
    gap: var(--space-3);
  }
  h2 {
    font-size: var(--text-l);
  }
  p,
  .head {
    font-size: var(--text-s);
  }
  li {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .head {
    display: flex;
    align-items: center;
    padding-right: var(--space-half);
  }
  .head > button:first-child {
    flex: 1;
    padding: 6px var(--space-1);
    text-align: left;
  }
  strong {
    margin-right: var(--space-1);
  }
  .fields {
    padding: var(--space-1) var(--space-1) var(--space-2);
    border-top: 1px solid var(--line);
  }
  .additions {
    display: flex;
    flex-wrap: wrap;
  }
</style>
