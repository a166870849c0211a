// Steps that the tests and the scenes of Play share.
import { drop, goTo, press } from './driver.ts';

export const boardOf = (page) => page.frameLocator('iframe[title="The board"]');
export const statusOf = (page) => page.getByRole('status', { name: 'The match' });

export function seat(page, role, who) {
  return page.getByLabel(`Who plays ${role}`).selectOption({ label: who });
}

/** Starts a match from a game's own page. `people` are the roles that the computer would otherwise take. */
export async function startGame(home, title, people = []) {
  await goTo(home, 'Play');
  await press(home, `Details of ${title}`);
  for (const role of people) await seat(home, role, 'Person');
  await press(home, 'Start a match');
  await statusOf(home).waitFor();
}

/** Plays moves on a package's board. A move is the ids of its cells, as in `cell_12 cell_13`. */
export async function clickMoves(page, moves) {
  const played = page.getByRole('list', { name: 'Moves so far' }).getByRole('button');
  for (const move of moves) {
    const before = await played.count();
    await page.locator('[data-board="attached"]').waitFor();
    for (const id of move.split(' '))
      await boardOf(page).locator(`#${id}:is([data-legal], [data-target])`).click();
    await played.nth(before).waitFor();
  }
}

/** Imports, and closes the report. */
export async function importQuietly(home, ...paths) {
  await home.locator('main').waitFor();
  await drop(home, paths);
  await press(home.getByRole('dialog'), 'Done');
}
