<!-- Who plays each role, and how long the computer thinks. -->
<script lang="ts">
  import { type Controller, type Settings, THINKING_TIMES } from '#shared/play/match.ts';
  import { roleName } from '#shared/play/notation.ts';
  import Select from '../ui/Select.svelte';
  import Piece from './Piece.svelte';

  interface Props {
    roles: readonly string[];
    settings: Settings;
    /** A word on each role, such as its score. */
    notes?: readonly string[];
    onchange: (settings: Settings) => void;
  }

  const SEAT_OPTIONS: { value: Controller; label: string }[] = [
    { value: 'person', label: 'Person' },
    { value: 'computer', label: 'Computer' },
  ];
  const TIME_OPTIONS = THINKING_TIMES.map((value) => ({ value, label: `${value} s a move` }));

  const { roles, settings, notes = [], onchange }: Props = $props();
</script>

<section>
  <h2 class="eyebrow">Players</h2>
  <ul>
    {#each roles as role, index (index)}
      <li>
        <Piece name={role} {index} />
        <span class="words">
          <b class="one-line" title={roleName(role)}>{roleName(role)}</b>
          {#if notes[index]}<span class="soft one-line figures">{notes[index]}</span>{/if}
        </span>
        <Select
          hideLabel
          label="Who plays {roleName(role)}"
          value={settings.seats[index] ?? 'person'}
          options={SEAT_OPTIONS}
          onchange={(seat) => onchange({ ...settings, seats: settings.seats.with(index, seat) })}
        />
      </li>
    {/each}
  </ul>
</section>
<Select
  label="The computer thinks for"
  value={settings.thinkingSeconds}
  options={TIME_OPTIONS}
  onchange={(thinkingSeconds) => onchange({ ...settings, thinkingSeconds })}
/>

<style>
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 6px;
    min-height: 38px;
  }
  .words {
    display: grid;
    min-width: 0;
    line-height: 1.25;
  }
  b {
    font-weight: 600;
  }
</style>
