import { expect, onTestFinished } from 'vitest';
import { makeDesk } from './fixtures.ts';
import { openPhones } from './phones.ts';

/** The app and a browser for phones. The test fails if a page of either logs an error. */
export async function openTable() {
  const desk = makeDesk();
  const [app, phones] = await Promise.all([desk.start(), openPhones(desk.dir)]);
  onTestFinished(async () => {
    await phones.close();
    expect(phones.faults).toEqual([]);
  });
  return { desk, app, phones, home: await app.home() };
}

export const sign = (page) => page.getByRole('region', { name: 'Sharing with the table' });
export const cell = (home, label) => home.getByLabel(label, { exact: true });
