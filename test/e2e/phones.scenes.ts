import path from 'node:path';
import { PLAYERS, startAgricola } from './agricola.ts';
import { enter, openPart, openSample, startEncounter } from './campaign.ts';
import { goTo, press } from './driver.ts';
import { choose, field, knock, nameSeats, openPhones, share } from './phones.ts';

export default async function ({ home, dir, view }) {
  const dataDir = path.join(dir, 'library');
  const phones = await openPhones(dir);
  const pages = [];
  /** Both phones show the same, one at 320 px and one at 390 px. Nothing may stick out at the side. */
  const viewPhones = async (name, ready, options) => {
    for (const page of pages) {
      await ready(page).waitFor();
      const { width } = page.viewportSize();
      await view(page, `${name}-${width}`, { isPhone: true, ...(width === 390 && options) });
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
        phones.faults.push(`${name} is wider than ${width} px`);
    }
  };

  try {
    await startAgricola(home);
    await nameSeats(home, PLAYERS);
    const link = await share(home, dataDir);
    await home.getByText('No phone gets through?').click();
    await home.getByLabel('This computer’s address').waitFor();
    await view(home, 'phones-help');
    await home.getByText('No phone gets through?').click();

    const small = await knock(home, phones, 'Blue', { width: 320 });
    pages.push(small);
    await viewPhones('phone-pin', (page) => page.getByText('Join the table'));
    await press(small, 'Ask to join');
    await viewPhones('phone-waiting', (page) => page.getByText('Nearly there'));
    const large = await phones.open(link);
    await press(large, 'Red');
    await home.getByRole('button', { name: 'Free seat of Red' }).waitFor();
    await view(home, 'phones-code', { manual: 'light' });
    await press(home, 'Let in Blue');
    await press(home, 'Done');
    await viewPhones('phone-seats', (page) => page.getByText('Which seat is yours?'));
    await press(small, 'Blue');
    pages.push(large);

    for (const [index, page] of pages.entries()) {
      for (const row of ['Fields', 'Pastures']) await choose(page, row, String(2 + index));
      await choose(page, 'Grain', '4-5');
      await page.evaluate(() => scrollTo(0, 0));
    }
    await viewPhones('phone-sheet', (page) => page.getByLabel('Your total'));
    for (const page of pages) {
      await choose(page, 'House', 'Clay');
      for (let step = 0; step < 4; step++) await press(page, '1 more: Rooms');
      await field(page, 'Card points').fill('12+5+2');
    }
    await viewPhones('phone-sum', (page) => page.getByText('= 19'), { manual: 'light' });

    await press(home, 'Hide totals');
    for (const page of pages) await press(page, 'I’m done');
    await home.getByText('2 done').waitFor();
    await view(home, 'phones-sign');
    await viewPhones('phone-hidden', (page) => page.getByText('No peeking'));
    await press(home, 'Reveal totals');
    await viewPhones('phone-result', (page) => page.getByText('The result', { exact: true }));

    await goTo(home, 'Randomizer');
    await press(home, 'Draw');
    await share(home, dataDir);
    await press(home, 'Done');
    for (const at of [0, 1]) await large.getByRole('checkbox').nth(at).check();
    await viewPhones('phone-setup', (page) => page.getByText(/^2 of \d+ on the table/));
    await view(home, 'phones-setup');

    await openSample(home);
    await startEncounter(home);
    await openPart(home, 'Map');
    await press(home, 'Show');
    await openPart(home, 'Display');
    await share(home, dataDir);
    await press(home, 'Done');
    await enter(home, 'Attention message', 'The bell tolls!');
    await enter(home, 'Chat line', 'The water is rising.');
    await viewPhones('phone-map', (page) => page.getByText('The water is rising.'));
    await home.getByRole('combobox', { name: 'On show' }).selectOption('The reeve’s letter');
    await viewPhones('phone-handout', (page) => page.getByText('dry boots'));
    if (phones.faults.length > 0) throw new Error(phones.faults.join('\n'));
  } finally {
    await phones.close();
  }
}
