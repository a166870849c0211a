import fs from 'node:fs';
import path from 'node:path';
import { goTo, press } from './driver.ts';

const SAMPLE = 'The Drowned Bell';

export async function openSample(home) {
  await goTo(home, 'Campaign');
  await home.getByRole('heading', { name: SAMPLE }).waitFor();
}

export function openPart(page, name) {
  return press(page.getByRole('navigation', { name: 'Parts of the desk' }), name);
}

export async function enter(scope, label, text) {
  const field = scope.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press('Enter');
}

export async function startEncounter(page) {
  await press(page, 'Start an encounter');
  await press(page, 'Roll initiative');
  await page.getByText('Round 1').waitFor();
}

export function pickPlace(page, name) {
  return page.getByRole('list', { name: 'Who is where' }).getByRole('button', { name }).click();
}

export async function openDisplay(app, page) {
  await press(page, 'Players’ display');
  return app.window('Players’ display – Sideboard');
}

/** The campaign that was opened last, as the library has it. */
export function stored(page) {
  return page.evaluate(async () => {
    const call = async (name, input) =>
      JSON.parse(await window.sideboard.call(name, JSON.stringify(input))).value;
    const [{ id }] = await call('campaign:list', {});
    return (await call('campaign:desk', { campaignId: id })).campaign;
  });
}

export async function save(app, page, button, file) {
  await app.answerDialogs(file);
  await press(page, button);
  await page.getByText(path.basename(file)).waitFor();
  return fs.readFileSync(file);
}
