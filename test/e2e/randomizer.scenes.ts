import { press } from './driver.ts';

export default async function ({ home, view }) {
  const tab = (name) => home.getByRole('radio', { name }).click();
  const tick = (name) => home.getByRole('checkbox', { name, exact: true }).check();
  const dialog = home.getByRole('dialog');
  const close = async () => {
    await home.keyboard.press('Escape');
    await dialog.waitFor({ state: 'hidden' });
  };

  await home.getByText('Press Draw').waitFor();
  await view(home, 'randomizer-empty');
  for (const box of [
    'Dominion (2nd edition)',
    'Cornucopia & Guilds (2nd edition)',
    'Seaside (2nd edition)',
    'Plunder',
  ])
    await tick(box);
  await tab('Rules');
  await home.getByLabel('Preset', { exact: true }).selectOption('Engine');
  for (const title of ['Young Witch', 'Hasty']) {
    await home.getByRole('searchbox').fill(title);
    await press(home, `Always draw ${title}`);
  }
  await home.getByRole('searchbox').fill('');
  await press(home, 'Add rule');
  for (const price of ['2', '3']) await tick(price);
  await view(home, 'randomizer-rule');
  await press(home, 'Save rule');
  await press(home, 'Draw');
  await home.getByRole('list', { name: 'Extras' }).waitFor();
  await view(home, 'randomizer', { manual: 'light' });

  await tick('No attacks');
  await home.getByText('No draw of 10 cards').waitFor();
  await tab('Set-up');
  await home.getByRole('list', { name: 'Checklist' }).waitFor();
  await view(home, 'randomizer-setup');

  await press(home, 'History');
  await dialog.getByLabel('Note', { exact: true }).fill('Red won by a Duchy.');
  await press(dialog, 'Favourite');
  await view(home, 'randomizer-history');
  await close();
  await press(home, 'Code');
  await dialog.getByRole('status').waitFor();
  await view(home, 'randomizer-code');
  await close();
  await press(home, 'Full screen');
  await dialog.getByText('begins').waitFor();
  await view(home, 'randomizer-full-screen', { manual: 'dark' });
  await close();

  await tab('Boxes');
  await press(home, 'Tonight: every box');
  await dialog.getByRole('checkbox', { name: 'Plunder' }).uncheck();
  await view(home, 'randomizer-tonight');
  await close();

  await home.getByLabel('Game', { exact: true }).selectOption('aeons-end');
  await home.getByText('Press Draw').waitFor();
  await press(home, 'Draw');
  await home.getByRole('list', { name: 'Extras' }).waitFor();
  await view(home, 'randomizer-aeons-end');

  await press(home, 'Edit game');
  await home.getByLabel('Game title').waitFor();
  await home.getByLabel('Language', { exact: true }).selectOption('de');
  await home.getByLabel('Title of Jade').waitFor();
  await view(home, 'randomizer-editor', { manual: 'light' });
  await press(home, 'Paste cells…');
  await dialog.getByLabel('Cells').fill('Title\tPrice\tArtist\nAmber Lens\t3\tRed');
  await view(home, 'randomizer-paste');
}
