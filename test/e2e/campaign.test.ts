import path from 'node:path';
import { expect, test } from 'vitest';
import { BOOTY } from '#shared/campaign/notation/booty.ts';
import { MONEY, smallestUnits, USUAL_RATES } from '#shared/campaign/notation/money.ts';
import { valueOf } from '#shared/campaign/notation/notation.ts';
import { expectedWorth } from '#shared/campaign/treasure/hoard.ts';
import { sum } from '#shared/core/numbers.ts';
import {
  enter,
  openDisplay,
  openPart,
  openSample,
  pickPlace,
  save,
  startEncounter,
  stored,
} from './campaign.ts';
import { findAnything, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

const soon = (read) => expect.poll(read, { timeout: 30_000 });
const worthOf = (text) => expectedWorth(valueOf(BOOTY, text), USUAL_RATES);
const wealthOf = ({ purses }) =>
  sum(purses.map(({ money, goods }) => smallestUnits(valueOf(MONEY, money)) + worthOf(goods)));

test('an evening: an encounter, a hoard, a journey and a handout, and then into an empty library', async () => {
  const { dir, start } = makeDesk();
  const app = await start();
  const home = await app.home();
  await openSample(home);
  const display = await openDisplay(app, home);

  await startEncounter(home);
  await soon(() => display.getByRole('listitem').count()).toBe(5);
  await enter(home, 'Damage or healing for Fen wolf 1', '2d4+10');
  await enter(home, 'Damage or healing for Mira Vale', '5');
  await display.getByText('16/24').waitFor();
  await home.keyboard.press('ControlOrMeta+Z');
  await display.getByText('21/24').waitFor();
  // Whoever began, four turns of the five now make a round, with one more if the fallen wolf had the first.
  const hadFirstTurn = (await stored(home)).setting.turnId === 4;
  for (let turn = 0; turn < 4 + Number(hadFirstTurn); turn++) await press(home, 'Next turn');
  await display.getByRole('heading', { name: 'Round 2' }).waitFor();
  await press(home, 'End the encounter');
  await home.getByText('18:30:12').waitFor();

  await openPart(home, 'Treasure');
  await press(home, 'Roll the hoard');
  await home.getByText('Remainder').waitFor();
  const rolled = await stored(home);
  await press(home, 'Split');
  await soon(() => home.getByText('Share of The wolves’ den').count()).toBe(3);
  const shared = await stored(home);
  expect(wealthOf(shared)).toBeGreaterThan(wealthOf(rolled));
  expect(wealthOf(shared) + worthOf(shared.hoards[0].found)).toBe(
    wealthOf(rolled) + worthOf(rolled.hoards[0].found),
  );

  await openPart(home, 'Map');
  await pickPlace(home, 'Sunken Abbey');
  await home.getByText('3 days 4 hours').waitFor();
  await press(home, 'Travel');
  await home.getByText('17 Harvest 412, 22:58:12 · Sunken Abbey').waitFor();

  await openPart(home, 'Handouts');
  await home.getByLabel('Handout', { exact: true }).selectOption('The reeve’s letter');
  expect(await display.getByText('dry boots').count()).toBe(0);
  await press(home, 'Show');
  await display.getByRole('heading', { name: 'To whoever has dry boots' }).waitFor();
  await soon(() => display.getByAltText('Seal of Reedwick').evaluate((image) => image.naturalWidth)).toBe(
    128,
  );
  await findAnything(display, 'eel hollow');
  await home.getByRole('heading', { name: 'To Eel Hollow' }).waitFor();
  expect(await display.locator('body').textContent()).not.toContain('Eel Hollow');
  await findAnything(home, 'reeve letter');
  const pdf = (await save(app, home, 'Save as PDF', path.join(dir, 'letter.pdf'))).toString('latin1');
  for (const part of ['%PDF-', '/Type /Page', '/Subtype /Image\n/Width 128']) expect(pdf).toContain(part);

  await openPart(home, 'Rules');
  const file = path.join(dir, 'bell.xml');
  const exported = await save(app, home, 'Export', file);
  const played = await stored(home);
  await app.quit();

  const other = makeDesk();
  const next = await other.start();
  const fresh = await next.home();
  await openSample(fresh);
  await press(fresh, 'All campaigns');
  await press(fresh, 'Remove The Drowned Bell');
  await fresh.getByText('No campaign yet').waitFor();
  await next.answerDialogs(file);
  await press(fresh, 'Import');
  await fresh
    .getByRole('dialog')
    .getByRole('button', { name: /^The Drowned Bell/ })
    .click();
  await fresh.getByText('22:58:12 · Sunken Abbey').waitFor();
  expect(await stored(fresh)).toEqual(played);
  await openPart(fresh, 'Rules');
  expect((await save(next, fresh, 'Export', path.join(other.dir, 'again.xml'))).equals(exported)).toBe(true);
}, 240_000);

test('at the table: typed initiative, a secret pin, a table, a handout being typed, and Quit in mid-sentence', async () => {
  const { start } = makeDesk();
  const app = await start();
  const home = await app.home();
  await openSample(home);
  const display = await openDisplay(app, home);

  await startEncounter(home);
  const first = await home.getByLabel('Name', { exact: true }).inputValue();
  await home.getByLabel('Initiative', { exact: true }).fill('');
  await home.keyboard.type('-10');
  await soon(() => display.getByRole('listitem').last().textContent()).toContain(first);
  expect(await display.getByRole('listitem').first().getAttribute('aria-current')).toBe('true');
  await home.getByLabel('Damage or healing for Tansy').fill('-5');
  await home.getByRole('button', { name: 'Wound Tansy' }).dblclick();
  await enter(home, 'Damage or healing for Tansy', '+2');
  await display.getByText('12/16').waitFor();
  await press(home, 'End the encounter');

  await openPart(home, 'Map');
  await press(home, 'Show');
  await press(home, 'Add a place');
  await home.getByRole('application').press('Space');
  await enter(home, 'Name', 'Hag’s hut');
  await home.getByRole('application').getByText('Hag’s hut (secret)').waitFor();
  expect(await display.locator('body').textContent()).not.toMatch(/Hag|New place/);
  await home.getByLabel('Secret', { exact: true }).click();
  await display.getByText('Hag’s hut').waitFor();

  await openPart(home, 'Tables');
  await press(home, 'Paste a table');
  await home.getByLabel('One row a line').fill('1-6 2d1 fen wolves');
  await home.getByRole('dialog').getByRole('button', { name: 'Add' }).dblclick();
  await press(home, 'Roll d6');
  await home.getByRole('button', { name: 'Start the encounter' }).dblclick();
  await display.getByText('Fen wolf 4').waitFor();
  expect(await stored(home)).toMatchObject({ rollTables: { length: 3 }, entities: { length: 11 } });

  await openPart(home, 'Handouts');
  await press(home, 'Show');
  const paper = display.getByRole('region', { name: 'Mira Vale' });
  expect(await paper.evaluate((element) => (element.scrollTo(0, 100), element.scrollTop))).toBeGreaterThan(0);
  await home.getByLabel('Handout', { exact: true }).selectOption('The reeve’s letter');
  await press(home, 'Show');
  expect(
    await display.getByRole('region', { name: 'The reeve’s letter' }).evaluate(({ scrollTop }) => scrollTop),
  ).toBe(0);
  await home.getByLabel('Template', { exact: true }).fill('heading 1 "Dry boots"\nparagraph "Half a');
  await display.getByText('Half a').waitFor();

  await openPart(home, 'Calendar');
  await home.getByLabel('What happens now').fill('Left for the party');
  await openPart(home, 'Party');
  await home.getByRole('button', { name: /^\d+ Tansy/ }).click();
  await home.getByLabel('Armour', { exact: true }).fill('19');
  await home.getByLabel('New field').fill('Luck');
  await app.quit();
  const { entities, journal } = await stored(await (await start()).home());
  expect([entities[2].fields, journal.at(-1).text]).toEqual([
    '[Calling]=Thief [Armour]=19 [Attack]=+5 [Damage]=d6+3 [Luck]=',
    'Left for the party',
  ]);
}, 240_000);
