<!-- Who played, and how each did. There is always one empty row at the end, for the next player. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { GameHints } from '#shared/calls/history.ts';
  import {
    type FormSeat,
    formSeat,
    isBadScore,
    isBlank,
    type PlayForm,
    winnersOf,
  } from '#shared/history/form.ts';
  import type { Player } from '#shared/library/player.ts';
  import PlayerPicker from '../../library/players/PlayerPicker.svelte';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Select from '../../ui/Select.svelte';
  import SuggestField from './SuggestField.svelte';

  interface Props {
    form: PlayForm;
    players: readonly (Player & { plays: number })[];
    hints: GameHints | null;
    /** Enter was pressed in the last seat. */
    ondone: () => void;
  }

  /** Stands for a deck that has left the library, and is known by its name alone. */
  const FORMER_DECK = ' ';

  const { form = $bindable(), players, hints, ondone }: Props = $props();
  let table = $state<HTMLElement>();
  const regulars = $derived(players.toSorted((a, b) => b.plays - a.plays));
  const winners = $derived(winnersOf(form));
  const hasTeams = $derived(form.outcome === 'teams');
  const hasWinners = $derived(hasTeams || form.outcome === 'competitive');
  const decks = $derived(hints?.decks ?? []);
  const hasDecks = $derived(decks.length > 0 || form.seats.some(({ deck }) => deck));

  $effect.pre(() => {
    const last = form.seats.at(-1);
    if (!last || !isBlank(last)) form.seats.push(formSeat());
  });

  /** Goes to a seat's score, or to its name while it has none. */
  export function focus(position = 0): void {
    const seat = form.seats[position];
    const field = seat && isBlank(seat) ? '[role=combobox]' : '.score';
    table?.querySelectorAll('tbody tr')[position]?.querySelector<HTMLElement>(field)?.focus();
  }

  function onScoreKey(event: KeyboardEvent, position: number): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    if (position + 1 < form.seats.length) focus(position + 1);
    else ondone();
  }

  function chooseWinner(seat: FormSeat, isWinner: boolean): void {
    const shown = winners;
    const team = hasTeams ? seat.team.trim() : '';
    for (const [position, other] of form.seats.entries())
      other.isWinner =
        other === seat || (team && other.team.trim() === team) ? isWinner : (shown[position] ?? false);
    form.areWinnersChosen = true;
  }

  function chooseFirst(seat: FormSeat, isFirst: boolean): void {
    for (const other of form.seats) other.isFirst = other === seat && isFirst;
  }

  function deckValue({ deck }: FormSeat): string {
    return deck ? (decks.find(({ id }) => id === deck.id)?.id ?? FORMER_DECK) : '';
  }

  function chooseDeck(seat: FormSeat, value: string): void {
    if (value !== FORMER_DECK) seat.deck = decks.find(({ id }) => id === value) ?? null;
  }
</script>

<div class="seats">
  <table bind:this={table}>
    <thead>
      <tr class="eyebrow">
        <th scope="col">Player</th>
        <th scope="col" class="short">Score</th>
        {#if hasTeams}<th scope="col" class="short">Team</th>{/if}
        {#if hasWinners}<th scope="col" class="tick">Won</th>{/if}
        <th scope="col">Role</th>
        {#if hasDecks}<th scope="col">Deck</th>{/if}
        <th scope="col" class="tick">Went first</th>
        <th scope="col" class="tick">First time</th>
        <th scope="col" class="remove"><span class="for-screen-readers">Remove</span></th>
      </tr>
    </thead>
    <tbody>
      {#each form.seats as seat, position (seat)}
        {const who = $derived(seat.name.trim() || `player ${position + 1}`)}
        {const isSpare = $derived(position === form.seats.length - 1 && isBlank(seat))}
        <tr>
          <td class="name">
            <PlayerPicker
              label="Player {position + 1}"
              placeholder={isSpare ? 'Add a player' : 'Guest'}
              name={seat.name}
              players={regulars}
              taken={form.seats.map((other) => (other === seat ? null : other.playerId))}
              onchange={(picked) => Object.assign(seat, picked)}
              ondone={() => (isBlank(seat) ? ondone() : focus(position))}
            />
            {#if seat.name.trim() && seat.playerId === null}<small class="soft">
                {seat.isGuest ? 'guest' : 'new'}
              </small>{/if}
          </td>
          <td>
            <input
              class="field score figures"
              aria-label="Score of {who}"
              aria-invalid={isBadScore(seat.score)}
              bind:value={seat.score}
              oninput={() => form.outcome === 'unrecorded' && (form.outcome = 'competitive')}
              onfocus={({ currentTarget }) => currentTarget.select()}
              onkeydown={(event) => onScoreKey(event, position)}
            />
          </td>
          {#if hasTeams}<td>
              <input class="field" aria-label="Team of {who}" bind:value={seat.team} />
            </td>{/if}
          {#if hasWinners}
            <td class="tick">
              <input
                type="checkbox"
                aria-label="{who} won"
                disabled={isSpare}
                bind:checked={() => winners[position] ?? false, (isWinner) => chooseWinner(seat, isWinner)}
              />
            </td>
          {/if}
          <td>
            <SuggestField
              hideLabel
              label="Role of {who}"
              suggestions={hints?.roles ?? []}
              bind:value={seat.role}
            />
          </td>
          {#if hasDecks}
            <td>
              <Select
                hideLabel
                label="Deck of {who}"
                value={deckValue(seat)}
                options={[
                  { value: '', label: 'None' },
                  ...(deckValue(seat) === FORMER_DECK
                    ? [{ value: FORMER_DECK, label: seat.deck?.name ?? '' }]
                    : []),
                  ...decks.map(({ id, name }) => ({ value: id, label: name })),
                ]}
                onchange={(value) => chooseDeck(seat, value)}
              />
            </td>
          {/if}
          <td class="tick">
            <input
              type="checkbox"
              aria-label="{who} went first"
              disabled={isSpare}
              bind:checked={() => seat.isFirst, (isFirst) => chooseFirst(seat, isFirst)}
            />
          </td>
          <td class="tick">
            <input
              type="checkbox"
              aria-label="{who} played it for the first time"
              disabled={isSpare}
              bind:checked={seat.isNew}
            />
          </td>
          <td>
            {#if !isSpare}<IconButton
                icon={X}
                label="Remove {who}"
                onclick={() => form.seats.splice(position, 1)}
              />{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="soft">
    Enter goes from seat to seat, and from the empty one to Save. Scores may be left out.
    {#if hasWinners && form.areWinnersChosen && form.seats.some(({ score }) => score)}
      <Button kind="quiet" onclick={() => (form.areWinnersChosen = false)}>Let the scores decide</Button>
    {/if}
  </p>
</div>

<style>
  .seats {
    padding: 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--panel);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    position: relative;
    padding: var(--space-half);
    text-align: left;
  }
  th {
    vertical-align: bottom;
  }
  .short {
    width: 96px;
  }
  .tick {
    width: 56px;
    text-align: center;
  }
  .remove {
    width: 40px;
  }
  .field {
    width: 100%;
  }
  .score {
    font-weight: 600;
    text-align: right;
  }
  [aria-invalid='true'] {
    border-color: var(--danger);
    outline-color: var(--danger);
  }
  [type='checkbox'] {
    width: 18px;
    height: 18px;
    vertical-align: middle;
    accent-color: var(--accent);
  }
  small {
    position: absolute;
    top: 50%;
    right: 10px;
    padding: 0 var(--space-half);
    background: var(--surface);
    pointer-events: none;
    translate: 0 -50%;
  }
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: var(--control);
    padding-left: var(--space-half);
  }
</style>
