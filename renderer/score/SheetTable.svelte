<script lang="ts">
  import type { Answer } from '#shared/score/answers.ts';
  import { evaluate, type Score, type ScoreLine } from '#shared/score/evaluate.ts';
  import type { ScoreModule } from '#shared/score/module.ts';
  import { nameOfPlayer, placesOf, type SheetPlayer } from '#shared/score/sheet.ts';
  import AnswerCell from './AnswerCell.svelte';
  import { asInk } from './colour.ts';
  import PlayerHead from './PlayerHead.svelte';
  import { formatPoints } from './wording.ts';

  interface Props {
    module: ScoreModule;
    players: readonly SheetPlayer[];
    onanswer: (player: SheetPlayer, control: number, answer: Answer | null) => void;
    onname: (player: SheetPlayer, name: string) => void;
    onremove: (player: SheetPlayer, position: number) => void;
  }

  const { module, players, onanswer, onname, onremove }: Props = $props();
  const scores = $derived(players.map(({ answers }) => evaluate(module, answers)));
  const places = $derived(placesOf(scores.map(({ total }) => total)));
  const isBegun = $derived(
    players.some(({ answers }) => Object.values(answers).some((answer) => answer !== undefined)),
  );
  const calcLines = $derived(scores[0]?.lines.filter(({ from }) => from === 'calc') ?? []);

  function lineOf(score: Score | undefined, from: ScoreLine['from'], index: number): ScoreLine | undefined {
    return score?.lines.find((line) => line.from === from && line.index === index);
  }
</script>

<div class="sheet">
  <table style:--players={players.length}>
    <thead>
      <tr>
        <th scope="col" class="title"><span class="for-screen-readers">Category</span></th>
        {#each players as player, column (player.seat)}
          <th scope="col">
            <PlayerHead
              {player}
              total={scores[column]?.total ?? 0}
              place={isBegun && players.length > 1 ? places[column] : undefined}
              onname={(name) => onname(player, name)}
              onremove={players.length > 1 ? () => onremove(player, column) : undefined}
            />
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each module.controls as control, row (row)}
        {#if control.type === 'label'}
          <tr class="heading">
            <td colspan={players.length + 1}>
              <h2 style:color={asInk(control.color)}>{control.title || '\u00a0'}</h2>
            </td>
          </tr>
        {:else}
          <tr>
            <th scope="row" class="title" style:color={asInk(control.color)}>{control.title}</th>
            {#each players as player, column (player.seat)}
              <td data-tone="seat-{player.seat}">
                <AnswerCell
                  {control}
                  label="{control.title}, {nameOfPlayer(player)}"
                  answer={player.answers[row]}
                  points={lineOf(scores[column], 'control', row)?.points}
                  onanswer={(answer) => onanswer(player, row, answer)}
                />
              </td>
            {/each}
          </tr>
        {/if}
      {/each}
      {#if calcLines.length > 0}
        <tr class="heading"><td colspan={players.length + 1}><h2>Worked out</h2></td></tr>
        {#each calcLines as { index, title } (index)}
          <tr>
            <th scope="row" class="title">{title}</th>
            {#each scores as score, column (column)}
              {const line = $derived(lineOf(score, 'calc', index))}
              <td class="worked figures">
                <span class="soft">{line?.note}</span>
                {formatPoints(line?.points ?? 0)}
              </td>
            {/each}
          </tr>
        {/each}
      {/if}
    </tbody>
  </table>
</div>

<style>
  .sheet {
    position: relative;
    width: fit-content;
    max-width: 100%;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    scroll-padding: 112px 0 0 176px;
  }
  table {
    width: clamp(176px + var(--players) * 200px, 100vw - 150px, 240px + var(--players) * 340px);
    border-spacing: 0;
    table-layout: fixed;
  }
  th,
  td {
    padding: 3px var(--space-1);
    background: var(--surface);
  }
  thead th {
    position: sticky;
    top: 0;
    z-index: 2;
    padding: var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  .title {
    position: sticky;
    left: 0;
    z-index: 1;
    width: 176px;
    padding-left: var(--space-2);
    font-weight: 500;
    line-height: 1.2;
    overflow-wrap: anywhere;
    text-align: left;
  }
  thead .title {
    z-index: 3;
  }
  .heading td {
    padding: 12px 0 var(--space-half);
  }
  h2 {
    position: sticky;
    left: 0;
    width: fit-content;
    padding-left: var(--space-2);
    font-size: 1rem;
  }
  .worked {
    font-size: var(--text-s);
    font-weight: 600;
    text-align: right;
  }
  tbody tr:last-child > * {
    padding-bottom: var(--space-2);
  }
</style>
