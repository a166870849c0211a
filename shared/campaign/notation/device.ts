// Arana's UserDevice: the address of a window, or of a region in it.
import type { Notation } from './notation.ts';
import type { Scanner } from './scanner.ts';

export const APPS = ['console', 'userman', 'mapedit', 'hexit', 'market', 'supervisor'] as const;
const LONGEST_LABEL = 100;

export interface UserDevice {
  role: 'dm' | 'pc';
  userId: number;
  pcId: number;
  /** Null where it is left out, as are the region and the group. */
  settingId: number | null;
  app: (typeof APPS)[number];
  region: string | null;
  group: string | null;
}

export const DEVICE: Notation<UserDevice> = {
  name: 'a device',
  example: 'pc:/0/1/1/console/attn',
  scan: (scanner) => {
    const isDm = scanner.oneOf(['dm:', 'pc:']) === 'dm:';
    const userId = scanner.integerAfter('/', 'the user’s number', isDm ? 1 : 0);
    scanner.expect('/', 'the character’s number');
    const pcId = isDm
      ? Number(scanner.oneOf(['0'], '0, since a game master is no character'))
      : scanner.integer('the character’s number', 1);
    scanner.expect('/', 'the setting’s number or the app');
    const settingId = scanner.optionalInteger('the setting’s number');
    if (settingId !== null) scanner.expect('/', 'the app');
    const app = scanner.oneOf(APPS);
    return {
      role: isDm ? 'dm' : 'pc',
      userId,
      pcId,
      settingId,
      app,
      region: scanLabel(scanner),
      group: scanLabel(scanner),
    };
  },
  write: ({ role, userId, pcId, settingId, app, region, group }) =>
    [`${role}:`, userId, pcId, settingId, app, region ?? (group === null ? null : ''), group]
      .filter((part) => part !== null)
      .join('/'),
};

function scanLabel(scanner: Scanner): string | null {
  if (!scanner.take('/')) return null;
  const start = scanner.next();
  const label = scanner.until(/\//g);
  return label.length <= LONGEST_LABEL ? label : scanner.fail('a label of at most 100 characters', start);
}
