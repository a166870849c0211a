<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { sum } from '#shared/core/numbers.ts';
  import { counted } from '#shared/core/words.ts';
  import type { Copies } from '#shared/decks/deck.ts';
  import { layoutOf } from '#shared/decks/layout.ts';
  import { chanceOf, formatOdds, oddsByDraw } from '#shared/decks/insight/odds.ts';
  import { choicesIn } from '#shared/decks/insight/choices.ts';
  import BarChart from '../../ui/BarChart.svelte';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Select from '../../ui/Select.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { question } from './question.svelte.ts';

  interface Props {
    pile: Copies[];
    game: CardGame;
  }

  const MOST_WISHES = 4;
  const MOST_DRAWN = 60;
  const CHARTED = [12, 16, 20, 24, 32, 40];

  const { pile, game }: Props = $props();
  const { handSize } = $derived(layoutOf(game));
  const size = $derived(sum(pile.map(({ quantity }) => quantity)));
  const drawn = $derived(Math.min(question.drawn ?? handSize, size));
  const choices = $derived(choicesIn(pile, game));
  const needs = $derived(
    question.wishes
      .filter(({ picks }) => picks.length > 0)
      .map(({ atLeast, picks }) => ({ atLeast, ids: picks.flatMap((pick) => choices.get(pick)?.ids ?? []) })),
  );
  const odds = $derived(needs.length > 0 ? oddsByDraw(pile, needs, MOST_DRAWN) : []);
  const answer = $derived(odds[drawn]);
  const bars = $derived(
    [handSize, ...CHARTED].flatMap((count) =>
      odds[count]
        ? { label: String(count), value: chanceOf(odds[count]), text: formatOdds(odds[count]) }
        : [],
    ),
  );

  function optionsFor(pick: string, at: number): { value: string; label: string }[] {
    const hasLeftTheDeck = pick !== '' && !choices.has(pick);
    return [
      { value: '', label: pick ? 'None' : at > 0 ? 'or of…' : 'of which cards?' },
      ...(hasLeftTheDeck ? [{ value: pick, label: `${pick} (0)` }] : []),
      ...[...choices].map(([value, { label }]) => ({ value, label })),
    ];
  }
</script>

<div class="answer">
  <output class="figures">{answer ? formatOdds(answer) : '–'}</output>
  <p>
    in the first
    <Stepper
      label="Cards drawn"
      value={drawn}
      min={1}
      max={Math.min(size, MOST_DRAWN)}
      onchange={(count) => (question.drawn = count)}
    />
    of {counted(size, 'card')}
    <span class="soft">{drawn === handSize ? '(the opening hand)' : ''}</span>
  </p>
</div>

{#each question.wishes as wish, index (wish)}
  <div class="wish" role="group" aria-label="Condition {index + 1}">
    <b>{index === 0 ? 'At least' : 'and at least'}</b>
    <Stepper
      label="At least"
      value={wish.atLeast}
      min={1}
      max={handSize}
      onchange={(count) => (wish.atLeast = count)}
    />
    <div class="picks">
      {#each [...wish.picks, ''] as pick, at (at)}
        <Select
          hideLabel
          label="Cards that count"
          value={pick}
          options={optionsFor(pick, at)}
          onchange={(chosen) => (wish.picks = wish.picks.toSpliced(at, 1, chosen).filter(Boolean))}
        />
      {/each}
    </div>
    <IconButton
      icon={X}
      label="Remove condition {index + 1}"
      disabled={question.wishes.length === 1}
      onclick={() => question.wishes.splice(index, 1)}
    />
  </div>
{/each}
{#if question.wishes.length < MOST_WISHES}
  <div>
    <Button kind="quiet" icon={Plus} onclick={() => question.wishes.push({ atLeast: 1, picks: [] })}>
      And also…
    </Button>
  </div>
{/if}

{#if bars.length > 0}
  <div class="heading"><h2>By cards drawn</h2></div>
  <BarChart upright label="Odds by cards drawn" {bars} max={1} />
{/if}

<style>
  .answer,
  .answer p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-half) var(--space-1);
  }
  output {
    margin-right: var(--space-1);
    color: var(--accent);
    font: 600 2.75rem / 1.1 var(--serif);
  }
  .wish {
    display: grid;
    grid-template-columns: 80px auto minmax(0, 1fr) auto;
    align-items: baseline;
    gap: var(--space-half) var(--space-1);
  }
  .wish > :global(button) {
    align-self: start;
  }
  .picks {
    display: grid;
    gap: var(--space-half);
  }
  @container (width < 480px) {
    .picks {
      grid-area: 2 / 1 / auto / -1;
    }
  }
  b {
    font-weight: 550;
    white-space: nowrap;
  }
</style>
