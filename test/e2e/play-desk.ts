import { writeFiles } from '../support/files.ts';
import { makeDesk } from './fixtures.ts';
import { importQuietly, statusOf } from './play.ts';

export async function open(desk = makeDesk()) {
  const { dir } = desk;
  const app = await desk.start();
  const home = await app.home();
  return { app, desk, dir, home, add: (files) => importQuietly(home, ...writeFiles(dir, files)) };
}

export const says = (page, text) => statusOf(page).getByText(text).waitFor();
export const movesOn = (page) =>
  page.getByRole('list', { name: 'Moves so far' }).locator('.one-line').allTextContents();
