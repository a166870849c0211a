export const IS_MAC = navigator.userAgent.includes('Macintosh');

/** Electron's `CmdOrCtrl+K`, as it is printed on this system's keyboard. */
export function printedKeys(keys: string): string {
  return keys.replace('CmdOrCtrl', IS_MAC ? 'Cmd' : 'Ctrl');
}

/** A key press as `COMMANDS` writes it, without the Ctrl or Cmd. Null if that is not held. */
export function commandKeys({ key, code, shiftKey, altKey, metaKey, ctrlKey }: KeyboardEvent): string | null {
  if (!(IS_MAC ? metaKey : ctrlKey) || altKey) return null;
  // Some keyboards need Shift for these.
  if (key === ',' || key === '/') return key;
  // On a keyboard without Latin letters or plain digits, the key's place stands in for its name.
  const name = /^[a-z\d]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, '');
  return `${shiftKey ? 'Shift+' : ''}${name}`;
}
