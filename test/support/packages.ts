// Small games and packages of our own, and what a repository would say of them.
import fs from 'node:fs';
import path from 'node:path';
import { PROJECT_DIR } from './files.ts';

/** Both show a hand at once, and the game is over. */
export const HANDS = `(role left) (role right) (init (round 1))
(hand rock) (hand paper) (hand scissors) (beats rock scissors) (beats paper rock) (beats scissors paper)
(<= (legal ?r (show ?h)) (role ?r) (hand ?h))
(<= (next (shown ?r ?h)) (does ?r (show ?h)))
(<= terminal (true (shown ?r ?h)))
(<= (wins ?r) (true (shown ?r ?h)) (true (shown ?o ?g)) (beats ?h ?g))
(<= (goal ?r 100) (wins ?r))
(<= (goal ?r 0) (role ?r) (not (wins ?r)))
`;

/** One player counts up to `last`, by one or by two. */
export function counting(last) {
  const steps = Array.from({ length: last + 1 }, (_, n) => `(succ ${n} ${n + 1})`).join(' ');
  return `(role counter) (init (at 0)) ${steps}
(legal counter one) (legal counter two)
(<= (next (at ?m)) (does counter one) (true (at ?n)) (succ ?n ?m))
(<= (next (at ?k)) (does counter two) (true (at ?n)) (succ ?n ?m) (succ ?m ?k))
(<= terminal (true (at ${last}))) (<= terminal (true (at ${last + 1})))
(<= (goal counter 100) (true (at ${last}))) (<= (goal counter 0) (not (true (at ${last}))))
`;
}

/** Once `boom` is played, there are ten billion legal moves. */
export const RUNAWAY = `(role only) (init calm)
(<= (legal only boom) (true calm)) (<= (legal only stop) (true calm))
(<= (next wild) (does only boom)) (<= (next done) (does only stop))
${Array.from({ length: 100 }, (_, n) => `(n ${n})`).join(' ')}
(<= (legal only (pick ?a ?b ?c ?d ?e)) (true wild) (n ?a) (n ?b) (n ?c) (n ?d) (n ?e))
(<= terminal (true done)) (goal only 100)
`;

export const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle cx="20" cy="20" r="18"/></svg>';

export function stylesheet(html) {
  return `<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
<xsl:template match="/"><div>${html}</div></xsl:template></xsl:stylesheet>`;
}

export function bundled(game, file) {
  return fs.readFileSync(path.join(PROJECT_DIR, 'data/play', game, file), 'utf8');
}

/** A package's files under its folder. */
export function packageFiles(folder, fields, files) {
  const all = { METADATA: JSON.stringify({ rulesheet: 'rules.kif', ...fields }), ...files };
  return Object.fromEntries(Object.entries(all).map(([name, content]) => [`${folder}/${name}`, content]));
}

/** A repository under `/base` with two games, as GGP.org's server would send them. */
export function repositoryAnswers(version = 1) {
  const count = {
    gameName: 'Count Up',
    rulesheet: 'count.kif',
    stylesheet: 'count.xsl',
    version,
    numRoles: 1,
    roleNames: ['counter'],
  };
  const hands = { rulesheet: 'hands.kif', version: 0, numRoles: 2 };
  return {
    '/base/games/': JSON.stringify(['countUp', 'showHands']),
    '/base/games/metadata': JSON.stringify({ countUp: count, showHands: hands }),
    '/base/games/countUp/': JSON.stringify(count),
    [`/base/games/countUp/v${version}/count.kif`]: counting(3 + version),
    [`/base/games/countUp/v${version}/count.xsl`]: `<!DOCTYPE stylesheet [<!ENTITY ROOT "http://repository.invalid/base">]>${stylesheet('<img src="&ROOT;/resources/images/disc.svg"/>')}`,
    '/base/resources/images/disc.svg': PICTURE,
    '/base/games/showHands/': JSON.stringify(hands),
    '/base/games/showHands/v0/hands.kif': HANDS,
  };
}
