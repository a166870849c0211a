// The decks and packs that come with real card games.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { loadCardGame } from '#main/cards/games.ts';
import { sum } from '#shared/core/numbers.ts';
import { decodeText } from '#shared/core/text.ts';
import { fingerprint } from '#shared/decks/deck.ts';
import { readDeckFile } from '#shared/decks/files/read.ts';
import { writeDeckFile } from '#shared/decks/files/write.ts';
import { source } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { corpusFiles } from './corpus.ts';

const FOLDERS = ['card-games/lackey', 'card-games/octgn'].flatMap(corpusFiles);

async function importGame(name) {
  const library = await openLibrary();
  const folder = FOLDERS.find((one) => path.basename(one) === name);
  const [{ id }] = (await library.import(folder)).imported;
  return { ...library, id, folder, game: loadCardGame(library.context.store, id) };
}

test.each(FOLDERS.map(f=>path.basename(f)))('%s', async (name) => {
  const { call, cli, text, id, game } = await importGame(name);
  const out = [`#### ${id} zones ${game.definition.zones.map(z=>z.label+(z.isDrawn?'*':''))} fmts ${game.definition.formats.map(f=>f.name)} roles ${game.definition.fields.filter(f=>f.role).map(f=>f.role+'='+f.label)}`];
  for (const s of game.definition.starters) {
    const r = readDeckFile(source(s.text, s.fileName), game);
    if (!r.value) { out.push(s.fileName + JSON.stringify(r.problems)); continue; }
    const d = r.value.deck;
    const lost = ['text','csv','dek','lackey','arena','cod','o8d'].flatMap(t => { const w = writeDeckFile(r.value, t, game); return w.problems.filter(p=>!/OCTGN will/.test(p.message)).slice(0,1).map(p=> '   '+t+' '+w.problems.length+' '+p.message.slice(0,130)); });
    out.push(`${s.fileName} ${[...Map.groupBy(d.entries,e=>e.zone)].map(([z,e])=>z+':'+sum(e.map(x=>x.quantity)))} ${r.problems.slice(0,4).map(p=>p.message)} notes=${d.notes.slice(0,40)}`, ...(game.definition.starters.indexOf(s)<3?lost:lost.filter(l=>/^ +(text|csv|dek)/.test(l))));
  }
  const { packs } = await cli('packs', id);
  const sizes=[];
  for (const { title } of packs.slice(0,40)) { const r = await cli('packs', id, '--open', title, '--seed', '1'); sizes.push(title+'='+(r.opened?.[0].cards.length ?? r.problems[0].code)); }
  out.push(packs.length+' packs '+sizes.join('; '));
  fs.appendFileSync('/tmp/decks-read/explore', out.join('\n')+'\n');
}, 200000);
