import fs from 'node:fs';
import { openContext } from '#main/core/context.ts';
import { FEATURES } from '#main/features.ts';
import { installStarter } from '#main/library/starter.ts';
import { libraryFile } from '#main/store/connection.ts';

/** Puts a library with the starter items into a data folder that has none. It is built once for all tests. */
export async function copyStarterLibrary(dataDir) {
  if (fs.existsSync(dataDir)) return;
  const built = libraryFile(process.env.SIDEBOARD_TEST_RUN_DIR);
  if (!fs.existsSync(built)) {
    const own = fs.mkdtempSync(built);
    const context = await openContext(FEATURES, { dataDir: own, locale: 'en', localeIsGiven: false });
    await installStarter(context);
    await context.store.close();
    fs.renameSync(libraryFile(own), built);
  }
  fs.mkdirSync(dataDir, { recursive: true });
  fs.copyFileSync(built, libraryFile(dataDir));
}
