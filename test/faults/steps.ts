// What the busy user does. Step n leaves n as its trace, and `traces` finds one in every part that the step writes.
import fs from 'node:fs';
import path from 'node:path';
import { findRemovable } from '#main/library/kinds.ts';
import { packageKind } from '#main/play/packages/item-kind.ts';
import { readDck } from '#shared/decks/dck/read.ts';
import { fixture, source, textOf, writeFiles } from '#test/support/files.ts';
import { HANDS, packageFiles } from '#test/support/packages.ts';
import { expansionXml, gameXml } from '#test/support/samples.ts';

const EXPANSIONS = ['a', 'b', 'c', 'd', 'e', 'f'];
const CARDS = Array.from({ length: 300 }, (_, i) => `1_${i + 1}`);

const UNDONE = { scope: 'decks/undone' };

const campaignsInBin = async (call) => (await call('bin:list')).filter(({ kind }) => kind === 'campaigns');

const writeNotes = (call, deckId, n) =>
  call('decks:edit', { deckId, edit: { kind: 'notes', notes: String(n) } });

const notesOf = async (call, deckId) => (await call('decks:get', { deckId })).deck.notes;

/** Each step has left its last acknowledged trace, or that of the step that was under way, in all of its parts. */
export async function findTraces(library, cards, known, begun) {
  const [found, expected] = [{}, {}];
  for (const [i, { name, traces, parts }] of STEPS.entries()) {
    found[name] = (await traces(library, cards)).map(Number);
    if (found[name][0] === begun) known[i] = begun;
    expected[name] = Array(parts).fill(known[i]);
  }
  return { found, expected };
}

export async function prepare(library) {
  const decks = ['Edited.dck', 'Saved.dck', 'Undone.dck'];
  library.write(Object.fromEntries(decks.map((name) => [name, fixture('rangers.dck')])));
  await library.import(...decks);
  await library.call('score:start', { moduleId: 'general:rounds', players: 2 });
  await library.call('campaign:create', { name: 'Moor' });
  for (const [n, { take }] of STEPS.entries()) await take(library, n);
}

export const STEPS = [
  {
    name: 'deck edit',
    take: ({ call }, n) => writeNotes(call, 'edited', n),
    traces: async ({ call }) => [await notesOf(call, 'edited')],
    parts: 1,
  },
  {
    name: 'deck save',
    take: async ({ call }, n) => {
      await writeNotes(call, 'saved', n);
      await call('decks:save', { deckId: 'saved', how: 'overwrite' });
    },
    traces: async ({ call, dir }, cards) => {
      const { value } = readDck(source(fs.readFileSync(path.join(dir, 'Saved.dck'))), cards);
      // Our own save must never look like another program's.
      const { file } = await call('decks:get', { deckId: 'saved' });
      return value.entries.map(() => (file === 'same' ? value.notes : file));
    },
    parts: fixture('rangers.dck').toString().split('<DeckCard>').length - 1,
  },
  {
    name: 'undo',
    take: async ({ call }, n) => {
      await writeNotes(call, 'undone', n);
      await writeNotes(call, 'undone', `${n}.0`);
      await call('journal:undo', UNDONE);
    },
    // If the deck and its journal agree, a step each way and back comes to the same notes.
    traces: async ({ call }) => {
      const notes = await notesOf(call, 'undone');
      const [there, back] = (await call('journal:next', UNDONE)).redo ? ['redo', 'undo'] : ['undo', 'redo'];
      await call(`journal:${there}`, UNDONE);
      const between = await notesOf(call, 'undone');
      await call(`journal:${back}`, UNDONE);
      return [notes, between === notes ? 'no step' : await notesOf(call, 'undone')];
    },
    parts: 2,
  },
  {
    name: 'Bin',
    take: async ({ call }, n) => {
      const id = await call('campaign:create', { name: String(n) });
      await call('library:remove', { kind: 'campaigns', id });
      const [, ...older] = await campaignsInBin(call);
      await call('bin:empty', { ids: older.map((entry) => entry.id) });
    },
    // Whatever the Bin still lists must be there to be restored.
    traces: async ({ call, context }) => {
      const { titleOf } = await findRemovable(context, 'campaigns');
      const entries = await campaignsInBin(call);
      const lost = entries.filter(({ itemId, title }) => titleOf(context.store, itemId) !== title);
      return [entries[0].title, ...lost.map(() => 'lost')];
    },
    parts: 1,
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
