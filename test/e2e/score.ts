import { expect } from 'vitest';
import { totalsOn } from './agricola.ts';
import { press } from './driver.ts';

export const field = (page, label) => page.getByLabel(label, { exact: true });
export const totals = (page) => expect.poll(() => totalsOn(page), { timeout: 30_000 });

export async function startImported(home) {
  await home
    .getByRole('dialog')
    .getByRole('button', { name: /^Harbour/ })
    .click();
  await press(home, 'New sheet for Harbour');
}

export function callIn(page, name, input = {}) {
  const send = async ([call, text]) => JSON.parse(await window.sideboard.call(call, text)).value;
  return page.evaluate(send, [name, JSON.stringify(input)]);
}

/** Saves from the Finish dialog, and returns the only play in the history. */
export async function finish(home) {
  await press(home, 'Save to history');
  await home.getByRole('button', { name: 'Correct the sheet' }).waitFor();
  const { plays } = await callIn(home, 'history:plays', { limit: 9 });
  expect(plays).toHaveLength(1);
  return plays[0];
}
