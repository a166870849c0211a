/** How much of a file is enough to tell its encoding and its format. */
export const HEAD_BYTES = 16 * 1024;

/**
 * Decodes a file however it was saved: UTF-8 or UTF-16 with or without a BOM, the legacy encoding
 * that an XML declaration names, or else Windows-1252. Accents come back composed and lines end in LF.
 */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).replace(/\r\n?/g, '\n').normalize('NFC');
}

/** The start of a file as text, for recognising its format. */
export function decodeHead(bytes: Uint8Array): string {
  const head = bytes.subarray(0, HEAD_BYTES);
  return new TextDecoder(utf16Of(head) ?? 'utf-8').decode(head);
}

export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  // Bytes that are valid UTF-8 are almost never anything else, whatever a stale declaration says.
  return (
    decodeStrictly(bytes, 'utf-8') ??
    decodeStrictly(bytes, declaredEncoding(bytes)) ??
    new TextDecoder('windows-1252').decode(bytes)
  );
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function declaredEncoding(bytes: Uint8Array): string {
  const name = /^\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+)/i.exec(decodeHead(bytes))?.[1];
  return name === undefined || /^utf/i.test(name) ? 'windows-1252' : name;
}

/** Without a BOM, UTF-16 shows in the zero halves of the ASCII characters that our formats begin with. */
function utf16Of([a, b, c, d]: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
  return null;
}
