// Files that people try to import and that Sideboard cannot read, so that the refusal can say what they are.

const SAVE_AS_CSV = 'Save its sheet as CSV, and import that.';
const SAVE_AS_TEXT = 'Copy its text, or save it as plain text.';
const UNPACK = 'Unpack it, and import the folder.';

const SQLITE = 'SQLite format 3\0';
/** Where a SQLite file's header names the program that it belongs to. */
const APPLICATION_ID_AT = 68;

const BY_START: [RegExp, string][] = [
  [/^%PDF-/, `This is a PDF. ${SAVE_AS_TEXT}`],
  [/^\{\\rtf/, `This is a rich text document. ${SAVE_AS_TEXT}`],
  [/^\xd0\xcf.\xe0/s, `This is an Excel or Word file of the older kind. Save it as CSV or plain text.`],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP)/s,
    'This is a picture. Add it on the screen where it belongs, such as a game’s page.',
  ],
  [/^(Rar!|7z\xbc\xaf|.\x8b[\b]|\xfd7zXZ)/s, `This is an archive, but not a zip. ${UNPACK}`],
  [
    /^SQLite format 3/,
    'This is another program’s database. Export from that program, and import the export.',
  ],
];

/** These are zips, and are known by an entry. */
const BY_ENTRY = new Map([
  ['xl/workbook.xml', `This is an Excel workbook. ${SAVE_AS_CSV}`],
  ['word/document.xml', `This is a Word document. ${SAVE_AS_TEXT}`],
  ['META-INF/manifest.xml', 'This is an OpenDocument file. Save it as CSV or plain text.'],
  ['Index/Document.iwa', 'This is a Numbers or Pages file. Export it as CSV or plain text.'],
]);

export function isBackup(bytes: Uint8Array): boolean {
  const start = startOf(bytes);
  return start.startsWith(SQLITE) && start.startsWith('SBrd', APPLICATION_ID_AT);
}

/** What the file is and what to do about it, if it is of a known kind. */
export function describeOtherFile(bytes: Uint8Array): string | undefined {
  if (isBackup(bytes))
    return 'This is a backup of a whole library, which is not imported. Restore it instead.';
  const start = startOf(bytes);
  return BY_START.find(([pattern]) => pattern.test(start))?.[1];
}

export function describeZipWith(entryName: string): string | undefined {
  return BY_ENTRY.get(entryName);
}

function startOf(bytes: Uint8Array): string {
  return Buffer.from(bytes.subarray(0, 100)).toString('latin1');
}
