import { findAnything, press } from './driver.ts';

export default async function ({ app, home, view }) {
  await findAnything(home, 'first game night');
  const help = await app.window('Getting started – Help');
  await help.getByRole('link', { name: 'Getting started' }).click();
  await view(help, 'help');
  await help.getByRole('link', { name: 'Find anything' }).click();
  await view(help, 'help-steps');
  await help.getByRole('article').getByRole('button').click();
  await help.getByRole('dialog').waitFor();
  await view(help, 'help-picture');
  await press(help, 'Done');
  await help.getByRole('navigation').getByRole('link', { name: 'Command line' }).click();
  await view(help, 'help-reference');
  await help.getByRole('searchbox').fill('restore backup');
  await view(help, 'help-search');
  await help.getByRole('searchbox').fill('zzzzzz');
  await view(help, 'help-nothing');
  await help.close();

  await findAnything(home, 'about sideboard');
  await home.getByRole('radio', { name: 'Libraries and fonts' }).click();
  await home.getByText('@fontsource-variable/inter').click();
  await view(home, 'about-licences');
}
