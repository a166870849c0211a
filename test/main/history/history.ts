import { openLibrary } from '#test/support/library.ts';

/** A library whose plays are logged as the form logs them. A seat is `[name, score?, more?]`. */
export async function openHistory(options) {
  const library = await openLibrary(options);
  const call = (verb, input) => library.call(`history:${verb}`, input);
  const log = (title, seats, { playId, ...details } = {}) => {
    const scores = seats.map(([, score]) => score).filter((score) => typeof score === 'number');
    const best = details.lowestWins ? Math.min(...scores) : Math.max(...scores);
    const entries = seats.map(([name, score = null, more]) => {
      return { name, score, isWinner: seats.length > 1 && score === best, ...more };
    });
    return call('save', {
      playId,
      play: { game: { title }, date: '2025-03-09', seats: entries, ...details },
    });
  };
  const idOf = async (name) => (await call('players')).find((player) => player.name === name).id;
  return {
    library,
    call,
    log,
    idOf,
    playOf: async (playId) => (await call('play', { playId })).play,
    all: async (filter = {}) => (await call('plays', { filter, limit: 500 })).plays,
    wins: async () =>
      (await library.cli('history', 'stats')).players.map((p) => `${p.name} ${p.wins}/${p.plays}`),
  };
}
