<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import { familiesOf } from '#shared/randomizer/draw.ts';
  import { tonightsExpansions } from '#shared/randomizer/options.ts';
  import { describeRule, type Titles } from '#shared/randomizer/rule-words.ts';
  import { parseRule } from '#shared/randomizer/rule.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { notify } from '../../core/notices.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Select from '../../ui/Select.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { type TableProps, toggled } from '../table.ts';
  import CardChoices from './CardChoices.svelte';
  import Presets from './Presets.svelte';
  import RuleDialog from './RuleDialog.svelte';
  import Section from './Section.svelte';

  const { view, set }: TableProps = $props();
  const { game, options } = $derived(view);
  const { switches, rules } = $derived(options);
  const gameId = $derived(game.id);
  const all = new Live(['randomizer-games'], () => call('randomizer:cards', { gameId }));
  const cards = $derived(all.value ?? []);

  /** The place of the rule in the dialog; one past the end for a new rule. */
  let editing = $state<number>();

  const groups = $derived([...Map.groupBy(game.switches, ({ group }) => group)]);
  const families = $derived(familiesOf(game, tonightsExpansions(game, options)).length);
  const fromChoices = $derived(
    Array.from({ length: Math.max(1, families, (options.from ?? 0) + 1) }, (_, n) => ({
      value: n,
      label: n === 0 ? 'All' : `Any ${n}`,
    })),
  );
  const titles: Titles = (field, id) =>
    (field === 'card' ? cards : game.expansions).find((thing) => thing.id === id)?.title ?? id;

  function remove(place: number): void {
    const before = rules;
    set({ rules: rules.toSpliced(place, 1) });
    notify({
      text: 'Removed the rule.',
      undo: () => call('randomizer:set', { gameId, changes: { rules: before } }),
    });
  }
</script>

<Presets {view} {set} />

{#each groups as [group, members] (group)}
  {#if group === undefined}
    <Section title="Every {game.noun} has">
      {#each members as { id, title } (id)}
        <Checkbox
          label={title}
          checked={switches.includes(id)}
          onchange={(isOn) => set({ switches: toggled(switches, [id], isOn) })}
        />
      {/each}
    </Section>
  {:else}
    {const ids = $derived(members.map(({ id }) => id))}
    <Select
      label={group}
      value={ids.find((id) => switches.includes(id)) ?? ''}
      options={[
        { value: '', label: 'Any' },
        ...members.map(({ id, title }) => ({ value: id, label: title })),
      ]}
      onchange={(id) => set({ switches: [...toggled(switches, ids, false), ...(id ? [id] : [])] })}
    />
  {/if}
{/each}

<Section title="Your own rules">
  {#snippet action()}<Button kind="quiet" onclick={() => (editing = rules.length)}>
      Add a rule
    </Button>{/snippet}
  {#each rules as text, place (place)}
    {const words = $derived(describeRule(parseRule(text), titles))}
    <div class="line">
      <p class="rule">{words}</p>
      <IconButton small icon={Pencil} label="Change the rule: {words}" onclick={() => (editing = place)} />
      <IconButton small icon={X} label="Remove the rule: {words}" onclick={() => remove(place)} />
    </div>
  {/each}
</Section>

<Section title="Size and variety">
  <div class="line">
    Cards
    <Stepper
      label="Cards in a draw"
      min={1}
      value={options.size ?? view.usualSize}
      onchange={(size) => set({ size: size === view.usualSize ? null : size })}
    />
  </div>
  <div class="line">
    From my boxes
    <Select
      hideLabel
      label="From my boxes"
      value={options.from ?? 0}
      options={fromChoices}
      onchange={(from) => set({ from: from || null })}
    />
  </div>
  <div class="line">
    Avoid the last plays
    <Stepper
      label="Avoid the last plays"
      max={99}
      value={options.avoid}
      onchange={(avoid) => set({ avoid })}
    />
  </div>
  <Checkbox
    label="Cards not played yet"
    checked={options.unplayed}
    onchange={(unplayed) => set({ unplayed })}
  />
</Section>

<CardChoices {view} {set} {cards} />

{#if editing !== undefined && all.value}
  {const place = $derived(editing)}
  <RuleDialog
    {game}
    {cards}
    {titles}
    text={rules[place]}
    onsave={(text) => set({ rules: rules.toSpliced(place, 1, text) })}
    onclose={() => (editing = undefined)}
  />
{/if}

<style>
  .rule {
    flex: 1;
  }
  .rule::first-letter {
    text-transform: uppercase;
  }
</style>
