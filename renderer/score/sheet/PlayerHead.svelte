<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Ellipsis from '@lucide/svelte/icons/ellipsis-vertical';
  import X from '@lucide/svelte/icons/x';
  import type { SheetEdit } from '#shared/score/edit.ts';
  import type { KnownPlayer } from '#shared/score/history.ts';
  import { formatPlace, type Placing } from '#shared/score/places.ts';
  import { nameKey, nameOfPlayer, type SheetPlayer } from '#shared/score/sheet.ts';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { toneOf } from '../colour.ts';
  import Swatches from '../Swatches.svelte';
  import { formatPoints } from '../wording.ts';

  interface Props {
    player: SheetPlayer;
    known: readonly KnownPlayer[];
    /** Undefined while it is hidden. */
    total: number | undefined;
    placing: Placing | undefined;
    canLeave: boolean;
    onedit: (edit: SheetEdit) => void;
    onexplain: () => void;
  }

  const { player, known, total, placing, canLeave, onedit, onexplain }: Props = $props();
  const name = $derived(nameOfPlayer(player));
  const seat = $derived(player.seat);
  const id = $props.id();

  function takeUsualColour(): void {
    const usual = known.find((other) => nameKey(other.name) === nameKey(player.name));
    if (usual) onedit({ kind: 'colour', seat, colour: usual.colour });
  }
</script>

<div class="player" data-tone={toneOf(player)}>
  <div class="line">
    <input
      aria-label="Name of player {seat}"
      placeholder="Player {seat}"
      list="{id}-names"
      spellcheck="false"
      bind:value={() => player.name, (typed) => onedit({ kind: 'name', seat, name: typed })}
      onchange={takeUsualColour}
    />
    <datalist id="{id}-names">
      {#each known as other (other.id)}<option value={other.name}></option>{/each}
    </datalist>
    <IconButton small icon={Ellipsis} label="Options for {name}" popovertarget={id} />
    <div {id} popover>
      <Swatches
        label="Colour of {name}"
        colour={player.colour}
        onchange={(colour) => onedit({ kind: 'colour', seat, colour })}
      />
      <Button icon={X} disabled={!canLeave} onclick={() => onedit({ kind: 'remove-player', seat })}>
        Remove {name}
      </Button>
    </div>
  </div>
  <div class="line">
    <output aria-label="Total of {name}">
      <button class="one-line" title="Show how it adds up" disabled={total === undefined} onclick={onexplain}>
        {total === undefined ? '?' : formatPoints(total)}
      </button>
    </output>
    {#if placing}
      <span class="place" title={placing.decidedBy}>
        <span>
          {#if placing.place === 1}<Crown size={14} />{/if}{formatPlace(placing.place)}
        </span>
        {#if placing.decidedBy}<small>tie-break</small>{/if}
      </span>
    {/if}
  </div>
</div>

<style>
  .player {
    container-type: size;
    contain: layout;
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    height: 86px;
    padding: var(--space-half);
    border-top: 4px solid var(--tone-ink);
    border-radius: var(--radius);
    background: var(--tone-wash);
  }
  .line,
  .place span {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 2px;
  }
  input {
    flex: 1;
    min-width: 0;
    height: 28px;
    padding: 0 var(--space-half);
    border: 0;
    border-radius: 4px;
    background: none;
    font-weight: 600;
  }
  input::-webkit-calendar-picker-indicator {
    display: none !important;
  }
  input:hover,
  output button:hover:enabled {
    background: var(--hover);
  }
  output {
    display: flex;
    min-width: 0;
  }
  output button {
    padding: 0 var(--space-half);
    border-radius: 4px;
    color: var(--tone-ink);
    font: 650 clamp(1.5rem, 24cqi, 2.5rem) / 1.15 var(--serif);
  }
  .place {
    display: grid;
    flex: none;
    justify-items: end;
    padding-right: var(--space-half);
    color: var(--tone-ink);
    font-weight: 600;
    line-height: 1;
  }
  small {
    font-size: 0.6875rem;
    font-weight: 400;
  }
  :popover-open {
    position-area: bottom span-left;
    position-try-fallbacks: flip-inline;
    inset: auto;
    display: grid;
    gap: 12px;
    padding: 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow-high);
    color: var(--ink);
  }
</style>
