import { LACKEY_LIST } from '../main/cards/card-samples.ts';
import { fixture, writeFiles } from '../support/files.ts';
import { drop, press } from './driver.ts';

export default async function ({ app, home, dir, view }) {
  const [rangers, list] = writeFiles(dir, {
    'Rangers and Uruks.dck': fixture('rangers.dck'),
    'Sample cards.txt': LACKEY_LIST,
  });
  await home.getByRole('navigation').waitFor();
  await drop(home, [rangers]);
  const deck = await app.window('Rangers and Uruks');
  const search = deck.getByRole('searchbox');
  const show = async (tab) => {
    await deck.getByRole('radio', { name: tab, exact: true }).click();
    await deck.getByRole('region', { name: tab, exact: true }).waitFor();
  };
  const visit = async (button, title, name) => {
    await press(deck, button);
    await deck.getByRole('dialog', { name: title }).waitFor();
    await view(deck, name);
    await deck.keyboard.press('Escape');
  };

  await search.fill('aragorn');
  await view(deck, 'deck', { manual: 'light' });

  await search.fill('culture:gondor type:companion cost<=4');
  await press(deck, 'Show as a grid');
  await show('Stats');
  await view(deck, 'cards-grid', { manual: 'light' });
  await press(deck, 'Show as a grid');
  await visit('All filters…', 'Filters', 'cards-filters');
  await visit('Search syntax and keys', 'Searching', 'cards-help');

  await press(deck, 'Text and pictures…');
  await app.answerDialogs(list);
  await press(deck, 'Add files…');
  await deck.getByText('1 new card').waitFor();
  await view(deck, 'cards-sources');
  await deck.keyboard.press('Escape');

  await search.fill('aragron');
  await show('Odds');
  await deck.getByRole('group', { name: 'Starting fellowship' }).getByRole('button').first().click();
  await deck.getByLabel('Cards that count').selectOption('Any companion');
  await press(deck, 'And also…');
  await deck.getByLabel('Cards that count').last().selectOption('Any minion');
  await view(deck, 'deck-odds');
  await search.fill('aragorn ranger');
  await show('Hands');
  await view(deck, 'deck-hands');

  await show('Versions');
  await deck.getByLabel('Name this version').fill('League night');
  await press(deck, 'Keep version');
  await deck.getByRole('list', { name: 'Kept versions' }).waitFor();
  await search.press('Alt+4');
  await search.fill('elrond lord');
  await search.press('Enter');
  await deck.getByRole('list', { name: 'Changes to Free Peoples' }).getByText('Elrond').waitFor();
  await view(deck, 'deck-versions');

  await show('Deck');
  await deck.getByLabel('Format', { exact: true }).selectOption('towers_standard');
  await view(deck, 'deck-legality');
}
