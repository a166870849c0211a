import { writeFiles } from '../support/files.ts';
import { bundled, HANDS, packageFiles } from '../support/packages.ts';
import { goTo, press } from './driver.ts';
import { boardOf, clickMoves, importQuietly, startGame, statusOf } from './play.ts';

const cells = (moves) => moves.map((move) => move.replace(/\d+/g, 'cell_$&'));

export default async function ({ home, dir, view }) {
  const board = async (name, options) => {
    await home.locator('[data-board]:not([data-board="drawing"])').waitFor();
    await view(home, name, options);
  };
  await goTo(home, 'Play');
  await home.getByRole('heading', { name: 'Reversi' }).waitFor();
  await view(home, 'play-games');
  await press(home, 'Details of Breakthrough');
  await home.getByText('Start a match').waitFor();
  await view(home, 'play-game');

  await startGame(home, 'Reversi', ['White']);
  for (let move = 0; move < 14; move++) {
    const legal = boardOf(home).locator('[data-legal]');
    await home.locator('[data-board="attached"]').waitFor();
    await clickMoves(home, [await legal.nth((move * 5) % (await legal.count())).getAttribute('id')]);
  }
  await board('play-reversi', { manual: 'dark' });

  await startGame(home, 'Breakthrough', ['Black']);
  await clickMoves(home, cells(['42 43', '57 56', '43 54', '37 46', '62 63', '56 65']));
  await boardOf(home).locator('#cell_54[data-legal]').click();
  await board('play-breakthrough');

  await startGame(home, 'Four in a row', ['Yellow']);
  await clickMoves(
    home,
    [...'443553'].map((column) => `column_${column}`),
  );
  await press(home, 'Hint');
  await statusOf(home).getByText('Try drop').waitFor();
  await board('play-four');

  await startGame(home, 'Peg solitaire');
  await clickMoves(home, cells(['42 44', '23 43', '31 33']));
  await press(home, 'Previous move');
  await board('play-pegs');

  await startGame(home, 'Tic-tac-toe', ['O']);
  await clickMoves(home, cells(['22', '12', '11', '33', '31', '21', '13']));
  await board('play-won');

  const files = writeFiles(dir, {
    'Pawn race.kif': bundled('breakthrough', 'rules.kif'),
    'Show hands.kif': HANDS,
    ...packageFiles(
      'broken',
      { stylesheet: 'b.xsl' },
      { 'rules.kif': bundled('four-in-a-row', 'rules.kif'), 'b.xsl': '<a>' },
    ),
  });
  await importQuietly(home, ...files);
  await startGame(home, 'Pawn Race');
  await press(home, 'Square 4 2: white');
  await board('play-automatic');
  await startGame(home, 'Show Hands', ['Right']);
  await press(home, 'show rock');
  await press(home, 'Ready');
  await statusOf(home).getByText('Right to move').waitFor();
  await board('play-hidden');
  await startGame(home, 'Broken');
  await home.getByText('stylesheet failed').waitFor();
  await board('play-broken');

  await goTo(home, 'Play');
  await home.getByText('Your matches').waitFor();
  await view(home, 'play-matches');
  await press(home, 'From a repository');
  await view(home, 'play-repository');
}
