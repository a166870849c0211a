import { PLAYERS, scoreAgricola, startAgricola } from './agricola.ts';
import { press } from './driver.ts';

/** Plays of Catan, entered through the calls that a sheet makes. */
function addPlays(home) {
  return home.evaluate(async (names) => {
    const call = async (name, input) =>
      JSON.parse(await window.sideboard.call(name, JSON.stringify(input))).value;
    for (let play = 0; play < 6; play++) {
      const sheetId = await call('score:start', { moduleId: 'catan', players: names.length });
      for (let seat = 1; seat <= names.length; seat++) {
        const answers = {
          1: 2 + ((play + seat) % 3),
          2: 1 + ((play * seat + seat) % 3),
          4: (play + seat) % 2,
        };
        for (const [control, count] of Object.entries(answers))
          await call('score:edit', {
            sheetId,
            edit: { kind: 'answer', seat, control: Number(control), answer: String(count) },
          });
      }
      await call('score:finish', { sheetId });
    }
  }, PLAYERS);
}

export default async function ({ home, view }) {
  await startAgricola(home);
  await view(home, 'sheet-empty');
  await scoreAgricola(home);
  await home.getByRole('heading', { name: 'Land and crops' }).scrollIntoViewIfNeeded();
  await view(home, 'sheet', { manual: 'light' });
  await home.getByLabel('Total of Red').getByRole('button').click();
  await view(home, 'sheet-workings');
  await press(home, 'Done');

  await press(home, 'All sheets');
  await home.getByText('Your sheets').waitFor();
  await view(home, 'scores');
  await home.getByRole('button', { name: /^Agricola/ }).click();
  await press(home, 'Finish');
  await home.getByLabel('Notes').fill('A short harvest for Green.');
  await view(home, 'sheet-finish');
  await press(home, 'Save to history');
  await home.getByRole('list', { name: 'Result' }).waitFor();
  await view(home, 'score-result');

  await addPlays(home);
  await press(home, 'History');
  await home.getByLabel('Game', { exact: true }).selectOption('Catan');
  await home.getByRole('list', { name: 'Best score' }).waitFor();
  await view(home, 'score-history', { manual: 'dark' });
  await home.getByLabel('Player', { exact: true }).selectOption('Blue');
  await home.getByRole('list', { name: /^Head to head/ }).waitFor();
  await press(home, 'Rename or merge');
  await view(home, 'score-player');
  await press(home, 'Cancel');

  await press(home, 'All sheets');
  await home.getByRole('spinbutton', { name: 'Players' }).fill('7');
  await press(home, 'New game of Free categories');
  await home.getByLabel('Category 1, Red').fill('12+x');
  await press(home, 'Options for Blue');
  await view(home, 'sheet-general');
  await home.keyboard.press('Escape');

  await press(home, 'All sheets');
  await press(home, 'Edit a copy of Puerto Rico');
  await press(home, 'Create');
  await home.getByRole('button', { name: /^Guild hall staffed/ }).click();
  await view(home, 'module-controls');
  await home.getByRole('radio', { name: 'Calcs' }).click();
  await home.getByRole('button', { name: /^Residence/ }).click();
  await home.getByLabel('Range 1').fill('0-7');
  await home.getByText('No bracket holds 8-9').waitFor();
  await view(home, 'module-editor', { manual: 'light' });
}
