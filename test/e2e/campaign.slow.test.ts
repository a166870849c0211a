import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { imageDimensionsFromData } from 'image-dimensions';
import { expect, test } from 'vitest';
import { SEAL } from '../shared/campaign/sample.ts';
import { writeFiles } from '../support/files.ts';
import { enter, openPart, openSample, save, stored } from './campaign.ts';
import { findAnything, goTo, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

const soon = (read) => expect.poll(read, { timeout: 30_000 });

async function newCampaign(home, name) {
  await openSample(home);
  await press(home, 'All campaigns');
  await press(home, 'New campaign');
  await enter(home, 'Name', name);
  await home.getByRole('heading', { name }).waitFor();
}

test('a map is drawn with the mouse and the keys, over a picture, and saved as SVG, PNG and PDF', async () => {
  const { dir, start } = makeDesk();
  const app = await start();
  const home = await app.home();
  await newCampaign(home, 'Moor');
  await openPart(home, 'Map');
  const map = home.getByRole('application');
  const box = await map.boundingBox();
  const click = (x, y, options) => home.mouse.click(box.x + x, box.y + y, options);
  const drag = async (x, y, toX, toY) => {
    await home.mouse.move(box.x + x, box.y + y);
    await home.mouse.down();
    await home.mouse.move(box.x + toX, box.y + toY, { steps: 3 });
    await home.mouse.up();
  };
  const draw = async (tool, gesture) => {
    const count = (await stored(home)).shapes.length;
    await press(home, tool);
    await gesture();
    await map.locator(`#shape-${count + 1}`).waitFor({ state: 'attached' });
  };

  // It is past the 2 MB that an address could hold.
  await app.answerDialogs(writeFiles(dir, { 'Survey.png': Buffer.concat([SEAL, randomBytes(3e6)]) })[0]);
  await draw('Picture', async () => {
    await press(home, 'Add pictures');
    await home.getByRole('combobox', { name: 'Picture' }).waitFor();
    await drag(40, 60, 240, 260);
  });
  await draw('Line', () => drag(50, 300, 150, 320));
  await draw('Circle', () => drag(300, 100, 330, 100));
  await draw('Arc', async () => [await click(300, 200), await click(340, 200), await click(300, 160)]);
  await draw('Polygon', async () => [
    await click(200, 300),
    await click(260, 300),
    await click(230, 340, { clickCount: 2 }),
  ]);
  await draw('Path', async () => [
    await click(20, 340),
    await click(90, 350),
    await home.keyboard.press('Enter'),
  ]);
  await draw('Text', () => click(100, 100));
  await enter(home, 'Label', 'Here be eels');
  await draw('Box', () => drag(280, 260, 340, 320));
  await enter(home, 'Web address', 'https://example.org/moor');
  await map.getByRole('link').waitFor();
  const before = (await stored(home)).shapes.at(-1).points;
  await drag(300, 300, 348, 300);
  await soon(async () => (await stored(home)).shapes.at(-1).points[0] - before[0]).toBeCloseTo(1, 3);

  await press(home, 'Add a place');
  await map.press('Space');
  await enter(home, 'Name', 'Tor');
  await press(home, 'Add a place');
  await click(box.width / 2 + 140, box.height / 2 + 5);
  await map.getByRole('link', { name: 'New place' }).waitFor();
  await press(home, 'Add a route');
  await drag(box.width / 2, box.height / 2, box.width / 2 + 144, box.height / 2);
  await soon(() => stored(home)).toMatchObject({
    places: [
      { name: 'Tor', x: 0, y: 0 },
      { x: 3, y: 0 },
    ],
    routes: [{ fromId: 1, toId: 2 }],
  });

  const svg = (await save(app, home, 'Save as SVG', path.join(dir, 'map.svg'))).toString();
  for (const part of [
    '<image',
    'href="data:image/png;base64,',
    '<circle',
    '<path',
    '<polygon',
    '>Here be eels<',
    '<a href="https://example.org/moor"',
    'A small hex is 6 miles',
  ])
    expect(svg.includes(part), part).toBe(true);
  const png = await save(app, home, 'Save as PNG', path.join(dir, 'map.png'));
  expect(imageDimensionsFromData(png)).toMatchObject({ type: 'png', width: 2 * Math.round(box.width) });
  const colourAt = ({ nativeImage }, [file, x, y]) => [
    ...nativeImage.createFromPath(file).crop({ x, y, width: 1, height: 1 }).toBitmap(),
  ];
  const [blue, , red] = await app.electron.evaluate(colourAt, [path.join(dir, 'map.png'), 2 * 85, 2 * 150]);
  expect([red > 130, blue < 80]).toEqual([true, true]); // The seal's wax, and not the paper.
  await press(home, 'Zoom in ten times');
  await map.getByText('A small hex is 0.6 miles').waitFor();

  await openPart(home, 'Handouts');
  await press(home, 'New handout');
  await home.getByLabel('Template', { exact: true }).fill('heading 1 $campaign\nmapp');
  await home.getByText('There is no command “mapp”').waitFor();
  await home.keyboard.press('Backspace');
  await home.getByLabel('Preview').getByText('Here be eels').waitFor();
  expect((await save(app, home, 'Save as PDF', path.join(dir, 'map.pdf'))).includes('/Subtype /Image')).toBe(
    true,
  );
}, 240_000);

test('a campaign is set up from forms and pasted notations, and dice roll from any tool', async () => {
  const app = await makeDesk().start();
  const home = await app.home();
  await newCampaign(home, 'Dust');
  await openPart(home, 'Rules');
  await home.getByLabel('Money standard').selectOption('Dollar');
  await enter(home, 'Seconds in a round', '10');
  await home.getByRole('row', { name: 'Time RoundSeconds 10' }).waitFor();

  await openPart(home, 'Party');
  await press(home, 'Add');
  await enter(home, 'Or paste an entity', 'pc:/3/3,1,1/M/60,72/Caric');
  await enter(home, 'Movement', 'onland:12,fly:3');
  await home.getByText('At position 11, expected onland, swim, flying').waitFor();
  await enter(home, 'Movement', 'onland:12,flying:3');
  await soon(() => home.getByLabel('Fly', { exact: true }).inputValue()).toBe('3');
  await enter(home, 'New field', 'Grit');
  await soon(() => home.evaluate(() => document.activeElement.labels?.[0].textContent)).toBe('Grit');
  await home.keyboard.type('4\n');
  await press(home, 'Copy Entity');
  await soon(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(
    'pc:/2/3,1,1/M/60,72/Caric',
  );

  await press(home, 'New effect');
  await home.getByRole('dialog').getByLabel('Name', { exact: true }).fill('Whisky');
  await home.getByLabel('Lasts', { exact: true }).fill('1');
  await enter(home, 'New change', '[Grit]=+2');
  await press(home.getByRole('dialog'), 'Add');
  await home.getByText('Grit 6').waitFor();
  await openPart(home, 'Calendar');
  await press(home, '+ round');
  await home.getByText('Whisky has ended.').waitFor();

  await openPart(home, 'Treasure');
  await press(home, 'Give each character a purse');
  await press(home, 'New hoard');
  await press(home, 'Add an item');
  await enter(home, 'How many', '2d1x10');
  await press(home, 'Roll the hoard');
  await press(home, 'Hand it over');
  await press(home, 'Pay');
  await enter(home, 'Amount', '$25');
  await home.getByRole('dialog').getByText('$5.00 too little').waitFor();
  await enter(home, 'Amount', '$4.50');
  await home.getByRole('list', { name: 'Purses' }).getByText('$15.50').waitFor();

  await goTo(home, 'Scores');
  await findAnything(home, '3d1+4');
  await home.getByText('3d1+4 rolled 7. Dice: 1, 1, 1').waitFor();
  await goTo(home, 'Campaign');
  await openPart(home, 'Dice');
  await soon(() => home.getByRole('img', { name: '1 on a d1' }).count()).toBe(3);
  await home.getByLabel('Dice', { exact: true }).fill('2d6');
  await home.getByLabel('At least', { exact: true }).fill('11');
  await home.getByText('8.3%', { exact: true }).waitFor();
}, 240_000);
