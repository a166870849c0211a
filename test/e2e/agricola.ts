// A game of Agricola for four, entered by clicking and typing.
import { goTo, press } from './driver.ts';

/** By row, what each player has. The first player is the worked example of 30 points. */
export const SEGMENTS = {
  Fields: ['4', '5+', '0-1', '3'],
  Pastures: ['2', '4+', '0', '1'],
  Grain: ['4-5', '8+', '0', '1-3'],
  Vegetables: ['0', '3', '0', '1'],
  Sheep: ['8+', '1-3', '0', '4-5'],
  'Wild boar': ['3-4', '0', '0', '5-6'],
  Cattle: ['1', '6+', '0', '2-3'],
  House: ['Clay', 'Stone', 'Wood', 'Clay'],
};
export const NUMBERS = {
  'Unused spaces': [2, 0, 9, 3],
  'Fenced stables': [1, 2, 0, 0],
  Rooms: [4, 3, 2, 3],
  'Family members': [4, 5, 2, 3],
  'Card points': [5, 3, 0, 7],
  'Bonus points': [0, 1, -1, 2],
  'Begging cards': [1, 0, 2, 0],
};

export const PLAYERS = ['Red', 'Blue', 'Green', 'Yellow'];
export const TOTALS = ['30', '46', '−17', '30'];

export async function startAgricola(home) {
  await goTo(home, 'Scores');
  await home.getByRole('spinbutton', { name: 'Players' }).fill('4');
  await press(home, 'New sheet for Agricola');
  await home.getByRole('table').waitFor();
}

export async function scoreAgricola(home) {
  for (const [column, player] of PLAYERS.entries()) {
    await home.getByLabel(`Name of player ${column + 1}`).fill(player);
    for (const [row, labels] of Object.entries(SEGMENTS)) {
      const group = home.getByLabel(`${row}, ${player}`, { exact: true });
      // Where a column is too narrow for its segments, they are a list.
      if (await group.evaluate((field) => field.matches('select')))
        await group.selectOption({ index: await indexIn(group, labels[column]) });
      else await group.getByLabel(labels[column], { exact: true }).click();
    }
    for (const [row, numbers] of Object.entries(NUMBERS)) {
      await home.getByLabel(`${row}, ${player}`, { exact: true }).pressSequentially(String(numbers[column]));
    }
  }
}

async function indexIn(select, label) {
  return (await select.locator('option').allTextContents()).lastIndexOf(label);
}

export function totalsOn(page) {
  return page.getByLabel(/^Total of /).allTextContents();
}
