<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Ellipsis from '@lucide/svelte/icons/ellipsis-vertical';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import type { SheetEdit } from '#shared/score/edit.ts';
  import { formatPlace, type Placing } from '#shared/score/places.ts';
  import { nameOfPlayer, type SheetPlayer } from '#shared/score/sheet.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { toneOf } from '../../library/players/colours.ts';
  import { formatPoints } from '../wording.ts';
  import Swatches from '../../library/players/Swatches.svelte';

  interface Props {
    player: SheetPlayer;
    nameField: Snippet;
    /** Undefined while it is hidden. */
    total: number | undefined;
    placing: Placing | undefined;
    canLeave: boolean;
    onedit: (edit: SheetEdit) => void;
    onexplain: () => void;
  }

  const { player, nameField, total, placing, canLeave, onedit, onexplain }: Props = $props();
  const name = $derived(nameOfPlayer(player));
  const seat = $derived(player.seat);
  const id = $props.id();
  const totalText = $derived(total === undefined ? '?' : formatPoints(total));
</script>

<div class="player" data-tone={toneOf(player)}>
  <div class="line">
    {@render nameField()}
    <IconButton small icon={Ellipsis} label="Options for {name}" popovertarget={id} />
    <div {id} popover>
      <Swatches
        label="Colour of {name}"
        colour={player.colour}
        onchange={(colour) => onedit({ kind: 'colour', seat, colour })}
      />
      <Checkbox
        label="A guest, with no statistics"
        checked={player.isGuest ?? false}
        onchange={(isGuest) => onedit({ kind: 'name', seat, name: player.name, isGuest })}
      />
      <Button icon={X} disabled={!canLeave} onclick={() => onedit({ kind: 'remove-player', seat })}>
        Remove {name}
      </Button>
    </div>
  </div>
  <div class="standing">
    <div class="line" style:--digits={totalText.length}>
      <output aria-label="Total of {name}">
        <button title="Show how it adds up" disabled={total === undefined} onclick={onexplain}>
          {totalText}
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
</div>

<style>
  .player {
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
  /* Positioned, so that a change beside it does not paint it anew. */
  .player > .line {
    position: relative;
  }
  .line :global([role='combobox']) {
    height: 28px;
    padding: 0 var(--space-half);
    border: 0;
    background: none;
    font-weight: 600;
    text-overflow: ellipsis;
  }
  .line :global([role='combobox']:hover),
  output button:hover:enabled {
    background: var(--hover);
  }
  /* Of a fixed size and no flex item, so that a new total lays out this box and not the sheet. */
  .standing {
    container-type: size;
    contain: layout;
    height: 48px;
  }
  .standing .line {
    --beside: 64px;
    height: 100%;
  }
  output {
    display: flex;
    min-width: 0;
  }
  output button {
    padding: 0 var(--space-half);
    border-radius: 4px;
    color: var(--tone-ink);
    /* It shrinks until all of its digits fit. */
    font: 650 min(clamp(1.5rem, 24cqi, 2.5rem), (100cqi - var(--beside)) / var(--digits) / 0.62) / 1.15
      var(--serif);
    white-space: nowrap;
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
  @container (width < 140px) {
    .standing .line {
      --beside: 8px;
      flex-direction: column;
      align-items: start;
      gap: 0;
    }
    output button {
      line-height: 1;
    }
    .place {
      display: flex;
      align-items: center;
      gap: var(--space-half);
      padding: 0 0 0 var(--space-half);
      font-size: var(--text-xs);
      white-space: nowrap;
    }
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
    font-weight: 400;
  }
</style>
