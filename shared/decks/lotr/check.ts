// The rules that only this game has: its Ring-bearer, Ring and Map, its site path, and the errata versions.
import { isErrata, type LotrCard } from '../../cards/lotr/card.ts';
import type { LotrGame } from '../../cards/lotr/game.ts';
import { copiesIn } from '../deck.ts';
import { type Contents, idsOf, linesIn } from '../legality/contents.ts';
import type { DeckFormat } from '../legality/deck-formats.ts';
import { judgeOf } from '../legality/standing.ts';
import type { Violation } from '../legality/violation.ts';
import { baseOf, lotrPoolOf } from './formats.ts';
import { LOTR_LAYOUT } from './layout.ts';
import { siteViolations } from './sites.ts';

export function* lotrViolations(
  contents: Contents<LotrCard>,
  format: DeckFormat,
  game: LotrGame,
): Generator<Violation> {
  const base = baseOf(format, game);
  for (const rule of ['ring-bearer', 'ring', 'map'] as const) {
    const lines = linesIn(contents, [rule]);
    const facts = { rule, have: copiesIn(lines), cards: idsOf(lines) };
    if (rule === 'map' && !base.requiresMap) {
      if (facts.have > 0) yield { ...facts, fault: 'unused' };
    } else if (facts.have !== 1) yield { ...facts, fault: facts.have === 0 ? 'none' : 'several' };
    else if (!lines.every(({ card }) => LOTR_LAYOUT.fits(card, rule))) yield { ...facts, fault: 'unfit' };
  }
  yield* siteViolations(contents, base);

  const pool = lotrPoolOf(format, game);
  const judge = judgeOf(format, game);
  const otherVersions = contents.lines.filter(
    ({ card }) => ['legal', 'restricted'].includes(judge(card)) && pool.versionToPlay(card) !== card,
  );
  for (const [isWanted, lines] of Map.groupBy(otherVersions, ({ card }) => !isErrata(card)))
    yield { rule: 'errata', isWanted, cards: idsOf(lines) };
}
