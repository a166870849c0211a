// Rebuilds data/. With a folder of fact tables it rebuilds all of it; without, what needs no tables.
import fs from 'node:fs';
import path from 'node:path';
import { placeOf } from '#shared/randomizer/game-file.ts';
import { writeGameFile } from '#shared/randomizer/write.ts';
import { writeModule } from '#shared/score/write.ts';
import { gameFiles } from './games/index.ts';
import { otherNames } from './lotr-names.ts';
import { MODULES } from './modules/index.ts';
import { starterVersion } from './starter-version.ts';

const DATA_DIR = path.resolve(import.meta.dirname, '../../data');
/** Not starter-decks.tsv, whose sites are corrected in data/ itself. */
const LOTR_TABLES = ['cards.tsv', 'pc-errata.tsv', 'sets.tsv', 'formats.json'];

function write(parts: string[], content: Uint8Array | string): void {
  const file = path.join(DATA_DIR, ...parts);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

const [factsDir] = process.argv.slice(2);
if (factsDir) {
  const facts = (name: string): string => fs.readFileSync(path.join(factsDir, name), 'utf8');
  const games = gameFiles(facts);
  fs.rmSync(path.join(DATA_DIR, 'games'), { recursive: true, force: true });
  for (const file of games) write(['games', ...placeOf(file)], writeGameFile(file));
  write(['lotr', 'other-names.json'], otherNames(facts('lotr/gemp-aliases.tsv'), facts('lotr/sets.tsv')));
  for (const name of LOTR_TABLES) write(['lotr', name], facts(`lotr/${name}`));
}
for (const [id, module] of Object.entries(MODULES)) write(['modules', `${id}.plist`], writeModule(module));
for (const folder of ['games', 'modules', 'play', 'campaigns'])
  write([`${folder}.version`], `${starterVersion(path.join(DATA_DIR, folder))}\n`);
