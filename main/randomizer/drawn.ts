// A set-up as the command line prints it.
import { type Problem, warning } from '#shared/core/problem.ts';
import { findCard, type GamePack } from '#shared/randomizer/game.ts';
import type { Options } from '#shared/randomizer/options.ts';
import { formatCode } from '#shared/randomizer/setup/code.ts';
import type { Setup } from '#shared/randomizer/setup/setup.ts';
import { type ShownSetup, showSetup } from '#shared/randomizer/setup/shown.ts';
import { extraLines } from '#shared/randomizer/setup/text.ts';
import { sortCards } from '#shared/randomizer/sort.ts';
import { columns } from '../core/cli-command.ts';

export interface Drawn {
  setup: Setup;
  shown: ShownSetup;
  code: string;
}

export function drawn(game: GamePack, setup: Setup, { owned }: Options): Drawn {
  const shown = showSetup(game, setup, owned);
  return {
    setup,
    shown: { ...shown, cards: sortCards(shown.cards, 'price') },
    code: formatCode(game, setup),
  };
}

export function warningsOf(game: GamePack, draws: readonly Drawn[], locked: readonly string[]): Problem[] {
  const isLeftOut = (id: string): boolean =>
    draws.some(({ setup }) => !setup.cards.includes(id) && !setup.extras.some((extra) => extra.id === id));
  return [
    ...[...new Set(draws.flatMap(({ shown }) => shown.warnings))].map((text) =>
      warning('no-candidate', text),
    ),
    ...locked
      .filter(isLeftOut)
      .map((id) =>
        warning(
          'lock-unused',
          `${findCard(game, id)?.title ?? id} is dealt only when the set-up calls for one.`,
        ),
      ),
  ];
}

export function toJson({ shown, code }: Drawn, checklist: boolean): object {
  return {
    cards: shown.cards.map(({ id, title, price, seat }) => ({ id, title, price, player: seat })),
    extras: shown.extras.map(({ role, id, title, price, by, seat }) => ({
      role,
      id,
      title,
      ...(price && { price }),
      player: seat,
      ...(by && { by: by.id }),
    })),
    ...(checklist && { checklist: shown.checklist.map(({ id, title, count }) => ({ id, title, count })) }),
    firstPlayer: shown.first,
    code,
  };
}

export function toText({ shown, code }: Drawn, checklist: boolean): string[] {
  const items = shown.checklist.map(
    ({ title, count }) => `[ ] ${title}${count === null ? '' : `: ${count}`}`,
  );
  return [
    ...columns(
      shown.cards.map(({ price, title, box, seat }) => [
        ...(seat ? [`Player ${seat}`] : []),
        price,
        title,
        box,
      ]),
    ),
    ...extraLines(shown),
    ...(checklist ? [...items, `Player ${shown.first} of ${shown.players} begins`] : []),
    `Code: ${code}`,
  ];
}
