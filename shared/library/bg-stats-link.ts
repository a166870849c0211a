// The link that hands a play to the BG Stats app, as described at
// https://www.bgstatsapp.com/support/push-plays-to-bg-stats-from-other-apps-or-websites/
import type { Play } from './play.ts';

/** A phone's camera has trouble with a denser code. */
const EASILY_SCANNED = 2000;

/** The notes are left out where they would make the QR code too dense. */
export function bgStatsLink({ play, bggId }: { play: Play; bggId: number | null }): string {
  const link = writeLink(play, bggId);
  return link.length <= EASILY_SCANNED ? link : writeLink({ ...play, notes: '' }, bggId);
}

function writeLink(play: Play, bggId: number | null): string {
  const data = {
    sourceName: 'Sideboard',
    // With the date, so that the plays of two libraries stay apart on one phone.
    sourcePlayId: `${play.date}-${play.id}`,
    playDate: new Date(`${play.date}T${play.time ?? '12:00'}`).toISOString().slice(0, 19).replace('T', ' '),
    durationMin: play.minutes ?? undefined,
    location: play.location || undefined,
    board: play.scenario || undefined,
    comments: play.notes || undefined,
    game: {
      name: play.gameTitle,
      sourceGameId: play.gameId,
      bggId: bggId ?? undefined,
      highestWins: !play.lowestWins,
      noPoints: play.seats.every(({ score }) => score === null),
    },
    players: play.seats.map((seat, i) => ({
      name: seat.name || 'Guest',
      sourcePlayerId: seat.playerId ?? `guest-${i + 1}`,
      winner: seat.isWinner,
      startPlayer: seat.isFirst,
      score: seat.score ?? undefined,
      rank: seat.rank ?? undefined,
      role: seat.role || undefined,
      team: seat.team || undefined,
    })),
  };
  // A query may have colons and commas as they are, which makes the code less dense.
  const query = encodeURIComponent(JSON.stringify(data)).replace(/%3A|%2C/g, decodeURIComponent);
  return `https://app.bgstatsapp.com/createPlay.html?data=${query}`;
}
