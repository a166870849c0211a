import fs from 'node:fs';

const PAGE = 4096;

/** Ways in which a closed database comes to harm. */
export const DAMAGES = {
  'overwritten with other data': (file) => fs.writeFileSync(file, 'Dear diary, '.repeat(500)),
  'cut short': (file) => fs.truncateSync(file, 5 * PAGE),
  'garbled in the middle': (file) => {
    const bytes = fs.readFileSync(file);
    fs.writeFileSync(file, bytes.fill(0x55, 4 * PAGE, 40 * PAGE));
  },
};
