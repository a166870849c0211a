import { enter, openDisplay, openPart, openSample, pickPlace, startEncounter } from './campaign.ts';
import { press } from './driver.ts';

export default async function ({ app, home, view }) {
  const dialogView = async (button, name) => {
    await press(home, button);
    await home.getByRole('dialog').waitFor();
    await view(home, name);
    await home.keyboard.press('Escape');
  };

  await openSample(home);
  await view(home, 'campaign-party');
  await dialogView('Add', 'campaign-add');
  await dialogView('Edit Blessing', 'campaign-effect');
  await dialogView('Start an encounter', 'campaign-join');
  await startEncounter(home);
  await enter(home, 'Damage or healing for Fen wolf 2', '9');
  await enter(home, 'Damage or healing for Tansy', '2d4+1');
  await press(home, 'Next turn');
  await view(home, 'campaign', { manual: 'light' });

  await openPart(home, 'Dice');
  await press(home, 'd20');
  await home.getByRole('button', { name: /^A new ability/ }).click();
  await home.getByRole('img', { name: /not kept/ }).waitFor();
  await view(home, 'campaign-dice');
  await enter(home, 'Dice', '3d6!+4dF');
  await view(home, 'campaign-exploding');
  await home.getByLabel('Dice', { exact: true }).fill('2d6+3y');
  await view(home, 'campaign-fault');

  await openPart(home, 'Tables');
  await press(home, 'Paste a table');
  await home
    .getByLabel('One row a line')
    .fill(
      'At the abbey (d6)\n1-3 2d4 fen wolves by the wolves’ den\n4-6 A fen wolf, and something in the reeds',
    );
  await view(home, 'campaign-paste');
  await press(home.getByRole('dialog'), 'Add');
  await press(home, 'Roll d6');
  await home.getByRole('button', { name: 'Join the encounter' }).waitFor();
  await view(home, 'campaign-table-pasted');
  await home.getByLabel('Table', { exact: true }).selectOption('On the fen');
  await press(home, 'Roll 2d6');
  await view(home, 'campaign-tables');
  await openPart(home, 'Party');
  await press(home, 'End the encounter');

  await openPart(home, 'Treasure');
  await dialogView('Add an item', 'campaign-item');
  await dialogView('Edit the purse Tansy', 'campaign-purse');
  await press(home, 'Roll the hoard');
  await home.getByText('Remainder').waitFor();
  await view(home, 'campaign-treasure');

  await openPart(home, 'Calendar');
  await view(home, 'campaign-calendar');

  await openPart(home, 'Map');
  await pickPlace(home, 'Sunken Abbey');
  await view(home, 'campaign-map', { manual: 'light' });
  await press(home, 'Show');
  await press(home, 'Dismiss');
  await press(home, 'Zoom in ten times');
  await view(home, 'campaign-map-near');
  await press(home, 'Go inside');
  await home.getByLabel('Drawing').selectOption('Nave');
  await view(home, 'campaign-indoors');

  await openPart(home, 'Handouts');
  await view(home, 'campaign-sheet');
  await home.getByLabel('Handout', { exact: true }).selectOption('Treasure report');
  await view(home, 'campaign-handouts');
  await dialogView('Pictures', 'campaign-pictures');

  await openPart(home, 'Party');
  await startEncounter(home);
  await openPart(home, 'Display');
  await enter(home, 'Chat line', 'The boards creak behind you.');
  await home.getByLabel('Speaker').selectOption('Tansy');
  await enter(home, 'Chat line', 'I said we should have taken the boat.');
  await enter(home, 'Attention message', 'The bell tolls!');
  await view(home, 'campaign-send');
  const display = await openDisplay(app, home);
  await display.getByText('The bell tolls!').waitFor();
  await view(display, 'campaign-display');
  await home.getByLabel('On show').selectOption('The reeve’s letter');
  await display.getByText('dry boots').waitFor();
  await view(display, 'campaign-display-handout');

  await openPart(home, 'Rules');
  await view(home, 'campaign-rules');

  await press(home, 'All campaigns');
  await home.getByRole('button', { name: 'New campaign' }).waitFor();
  await view(home, 'campaign-list');
  await press(home, 'New campaign');
  await enter(home, 'Name', 'Dust and Rail');
  for (const part of ['Party', 'Tables', 'Treasure', 'Map', 'Handouts']) {
    await openPart(home, part);
    await view(home, `campaign-empty-${part.toLowerCase()}`);
  }
}
