import { goTo, press } from './driver.ts';

export default async function ({ home, view }) {
  const tab = (name) => home.getByRole('radio', { name }).click();
  const tick = (name) => home.getByRole('checkbox', { name, exact: true }).check();
  const dialog = home.getByRole('dialog');
  const close = async () => {
    await home.keyboard.press('Escape');
    await dialog.waitFor({ state: 'hidden' });
  };

  const drawIn = async (gameId, players = '3') => {
    await home.getByLabel('Game', { exact: true }).selectOption(gameId);
    await home.getByText('Press Draw').waitFor();
    await home.getByRole('spinbutton', { name: 'Players' }).fill(players);
    await home.getByText(`${players} players`).waitFor();
    await press(home, 'Draw');
    await home.getByRole('list', { name: 'Drawn cards' }).waitFor();
    await view(home, `randomizer-${gameId}`);
  };

  await goTo(home, 'Randomizer');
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
  await press(home, 'Add a rule');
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

  await press(home, 'About Young Witch');
  await dialog.getByText('Junge Hexe').waitFor();
  await view(home, 'randomizer-card');
  await close();
  await press(home, 'Named');
  await dialog.getByLabel('Name the set-up on the table').fill('Witches at sea');
  await press(dialog, 'Save');
  await dialog.getByRole('heading', { name: 'Witches at sea' }).waitFor();
  await view(home, 'randomizer-named');
  await close();
  await press(home, 'Paste');
  await view(home, 'randomizer-paste-setup');
  await close();
  await press(home, 'Earlier set-ups');
  await dialog.getByLabel('Note', { exact: true }).fill('Red won by a Duchy.');
  await press(dialog, 'Favourite');
  await view(home, 'randomizer-history');
  await close();
  await press(home, 'Copy');
  await dialog.getByRole('status').waitFor();
  await view(home, 'randomizer-share');
  await close();
  await press(home, 'Full screen');
  await dialog.getByText('begins').waitFor();
  await view(home, 'randomizer-full-screen');
  await close();

  await tab('Boxes');
  await press(home, 'Tonight: every box');
  await dialog.getByRole('checkbox', { name: 'Plunder' }).uncheck();
  await view(home, 'randomizer-tonight');
  await close();

  for (const gameId of ['legendary', 'spirit-island', 'root', 'kingdom-builder', 'smash-up', 'aeons-end'])
    await drawIn(gameId);
  await press(home, 'Turn order');
  await press(dialog, 'Next turn');
  await view(home, 'randomizer-turn-order');
  await close();

  await press(home, 'Edit game');
  await home.getByLabel('Game title').waitFor();
  await home.getByLabel('Language', { exact: true }).selectOption('de');
  await home.getByLabel('Title of Jade').waitFor();
  await view(home, 'randomizer-editor', { manual: 'light' });
  await press(home, 'Paste cells…');
  await dialog.getByLabel('Cells').fill('Title\tPrice\tArtist\nAmber Lens\t3\tRed');
  await view(home, 'randomizer-paste');
  await close();
  await tab('Set-up');
  await home.getByRole('button', { name: /^Magier/ }).click();
  await view(home, 'randomizer-playbook');
}
