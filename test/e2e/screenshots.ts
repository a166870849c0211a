// npm run screenshots                      renews the manual's pictures in docs/images
// npm run screenshots -- DIR [SCENES...]   takes every view in both themes and three sizes (or SIZES), to look at
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { PROJECT_DIR, scratchDir } from '../support/files.ts';
import { loadScenes, playScene } from './scenes.ts';

const SIZES = (process.env.SIZES ?? '1280x800,900x600,1920x1080')
  .split(',')
  .map((size) => size.split('x').map(Number));
const [reviewDir, ...only] = process.argv.slice(2);

for (const [name, scene] of Object.entries(await loadScenes())) {
  if (only.length > 0 && !only.includes(name)) continue;
  await playScene(
    scene,
    scratchDir((remove) => process.on('exit', remove)),
    async (app, page, view, { manual, isPhone } = {}) => {
      const shoot = async (file, colorScheme, size) => {
        if (!isPhone) await app.resize(page, ...size);
        await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
        await page.mouse.move(0, 0);
        await page.waitForTimeout(150);
        await page.screenshot({ path: file });
      };
      if (reviewDir) {
        for (const size of isPhone ? [['phone']] : SIZES.toReversed()) {
          for (const theme of ['light', 'dark'])
            await shoot(path.join(reviewDir, `${view}-${size[0]}-${theme}.png`), theme, size);
        }
      } else if (manual) {
        const file = path.join(PROJECT_DIR, 'docs/images', `${view}.png`);
        await shoot(file, manual, SIZES[0]);
        // The app ships these, and with 256 colours they take a third of the space.
        execFileSync('pngquant', ['--force', '--strip', '--nofs', '--output', file, file]);
      }
    },
  );
}
