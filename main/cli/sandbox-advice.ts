import fs from 'node:fs';
import path from 'node:path';

/** The kernel's settings, each with the value at which it denies Chromium a user namespace. */
const DENIALS = {
  'kernel/apparmor_restrict_unprivileged_userns': '1',
  'kernel/unprivileged_userns_clone': '0',
  'user/max_user_namespaces': '0',
};
const SET_USER_ID = 0o4000;

/** The cure, if this Electron's sandbox cannot start, as on Ubuntu 24.04. */
export function sandboxAdvice(executable: string, settingsFolder = '/proc/sys'): string | null {
  const helper = path.join(path.dirname(executable), 'chrome-sandbox');
  const stats = fs.statSync(helper, { throwIfNoEntry: false });
  if (!stats || (stats.uid === 0 && stats.mode & SET_USER_ID)) return null;
  const isDenied = Object.entries(DENIALS).some(([name, value]) => {
    const file = path.join(settingsFolder, name);
    return fs.existsSync(file) && fs.readFileSync(file, 'utf8').trim() === value;
  });
  if (!isDenied) return null;
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`;
  return `This system does not let Chromium start its sandbox. To allow it, run once: sudo chown root ${quoted} && sudo chmod 4755 ${quoted}`;
}
