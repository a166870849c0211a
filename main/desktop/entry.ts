// The files by which a Linux desktop knows an app and its file type, as freedesktop.org specifies them.

const DECK_TYPE = 'application/x-sda-deck';

export const MIME_PACKAGE = `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="${DECK_TYPE}">
    <comment>Lord of the Rings TCG deck</comment>
    <sub-class-of type="application/xml"/>
    <icon name="sideboard"/>
    <glob pattern="*.dck"/>
  </mime-type>
</mime-info>
`;

export function desktopEntry(command: readonly string[]): string {
  return `[Desktop Entry]
Type=Application
Name=Sideboard
Comment=An offline companion for tabletop gamers
Exec=${command.map(execWord).join(' ')} %U
Icon=sideboard
Terminal=false
Categories=Game;CardGame;BoardGame;
MimeType=${DECK_TYPE};
StartupWMClass=sideboard
`;
}

/** Quoted only where it must be, since xdg-open's own fall-back cannot read quotes. The file then escapes it once more. */
function execWord(word: string): string {
  const quoted = /^[\w/.+=-]+$/.test(word) ? word : `"${word.replace(/["`$\\]/g, '\\$&')}"`;
  return quoted.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll('%', '%%');
}
