// What the busy user does. Step n leaves n as its trace, and `traces` finds one in every part that the step writes.
import fs from 'node:fs';
import path from 'node:path';
import { packageKind } from '#main/play/packages/item-kind.ts';
import { readDck } from '#shared/decks/dck/read.ts';
import { fixture, source, textOf, writeFiles } from '#test/support/files.ts';
import { HANDS, packageFiles } from '#test/support/packages.ts';
import { expansionXml, gameXml } from '#test/support/samples.ts';

const EXPANSIONS = ['a', 'b', 'c', 'd', 'e', 'f'];
const CARDS = Array.from({ length: 300 }, (_, i) => `1_${i + 1}`);

const writeNotes = (call, deckId, n) =>
  call('decks:edit', { deckId, edit: { kind: 'notes', notes: String(n) } });

export async function prepare(library) {
  library.write({ 'Edited.dck': fixture('rangers.dck'), 'Saved.dck': fixture('rangers.dck') });
  await library.import('Edited.dck', 'Saved.dck');
  await library.call('score:start', { moduleId: 'general:rounds', players: 2 });
  await library.call('campaign:create', { name: 'Moor' });
  for (const [n, { take }] of STEPS.entries()) await take(library, n);
}

export const STEPS = [
  {
    name: 'deck edit',
    take: ({ call }, n) => writeNotes(call, 'edited', n),
    traces: async ({ call }) => [(await call('decks:get', { deckId: 'edited' })).deck.notes],
    parts: 1,
  },
  {
    name: 'deck save',
    take: async ({ call }, n) => {
      await writeNotes(call, 'saved', n);
      await call('decks:save', { deckId: 'saved', how: 'overwrite' });
    },
    traces: ({ dir }, cards) => {
      const { value } = readDck(source(fs.readFileSync(path.join(dir, 'Saved.dck'))), cards);
      return value.entries.map(() => value.notes);
    },
    parts: fixture('rangers.dck').toString().split('<DeckCard>').length - 1,
  },
  {
    name: 'game import',
    take: async ({ call, dir }, n) => {
      const files = EXPANSIONS.map((id) => [
        `game/${id}.xml`,
        expansionXml(id, [[id, n, '1']], { revision: n + 1 }),
      ]);
      writeFiles(dir, { ...Object.fromEntries(files), 'game/__game.xml': gameXml({ revision: n + 1 }) });
      await call('library:open', { paths: [path.join(dir, 'game')] });
    },
    traces: async ({ call }) =>
      (await call('randomizer:cards', { gameId: 'orchard' })).map(({ title }) => title),
    parts: EXPANSIONS.length,
  },
  {
    name: 'collection import',
    take: ({ call }, n) => {
      const text = ['ID,Count', ...CARDS.map((id) => `${id},${n}`)].join('\n');
      return call('collection:import', { source: { text }, mode: 'replace' });
    },
    traces: async ({ call }) => Object.values(await call('collection:counts')),
    parts: CARDS.length,
  },
  {
    name: 'package import',
    take: async ({ call, dir }, n) => {
      const files = { 'rules.kif': HANDS.replaceAll('left', n), 'd.txt': String(n) };
      writeFiles(dir, packageFiles('hands', { version: n, description: 'd.txt' }, files));
      await call('library:open', { paths: [path.join(dir, 'hands')] });
    },
    traces: async ({ call, context }) => {
      const { version, roles } = (await call('play:package', { packageId: 'hands' })).editions[0];
      const { files } = packageKind.export(context, 'hands');
      return [version, roles[0], textOf(files.find(({ parts }) => parts[1] === 'd.txt').bytes)];
    },
    parts: 3,
  },
  {
    name: 'score entry',
    take: ({ call }, n) =>
      call('score:edit', { sheetId: '1', edit: { kind: 'answer', seat: 1, control: 0, answer: String(n) } }),
    traces: async ({ call }) => [(await call('score:sheet', { sheetId: '1' })).players[0].answers[0]],
    parts: 1,
  },
  {
    name: 'campaign edit',
    take: ({ call }, n) =>
      call('campaign:add', {
        campaignId: 'moor',
        kind: 'groups',
        records: EXPANSIONS.map(() => ({ name: String(n) })),
      }),
    traces: async ({ call }) =>
      (await call('campaign:desk', { campaignId: 'moor' })).campaign.groups
        .slice(-EXPANSIONS.length)
        .map(({ name }) => name),
    parts: EXPANSIONS.length,
  },
];
