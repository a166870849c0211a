// The entries of a JSON list, from a file that arrives in pieces.
import { JSONParser } from '@streamparser/json';
import { formatMebibytes } from '../../../core/limits.ts';
import { eachLine, type PieceReader, Unreadable } from '../reading.ts';

/** This bounds the memory that one entry takes, and how deep it nests. */
const LONGEST_ENTRY = 2 * 1024 * 1024;

/** `entry` is undefined for a line that is damaged. */
type Take = (entry: unknown, line: number) => void;

/**
 * A list that has an entry on each line, as Scryfall's has, is read line by line. That is several times as fast,
 * and a damaged line costs only itself. From the first line of any other shape, a streaming parser takes over.
 */
export function jsonEntryReader(take: Take): PieceReader {
  let stream: PieceReader | undefined;
  let state: 'before' | 'opened' | 'listing' | 'closed' = 'before';
  let held = '';
  let line = 1;

  function handOver(): void {
    const opening = { before: '', opened: '[', listing: '[', closed: '[]' }[state];
    stream = streamReader(take, line);
    stream.write(opening + held);
  }

  /** False if the line is not for this way of reading. */
  function readLine(text: string): boolean {
    if (text === '' || (text === ',' && state === 'listing')) return true;
    if (state === 'closed') return false;
    if (state === 'before' || text === ']') {
      if (state === 'before' && text !== '[') return false;
      state = state === 'before' ? 'opened' : 'closed';
      return true;
    }
    const body = text.endsWith(',') ? text.slice(0, -1) : text;
    if (!body.startsWith('{') || !body.endsWith('}')) return false;
    const entries = parseEntries(body);
    if (!entries && state === 'opened') return false;
    state = 'listing';
    for (const entry of entries ?? [undefined]) take(entry, line);
    return true;
  }

  return {
    write: (text) => {
      eachLine(text, (part, endsLine) => {
        if (stream) {
          stream.write(part);
          return;
        }
        held += part;
        if (endsLine && readLine(held.trim())) {
          held = '';
          line++;
        } else if (endsLine || held.length > LONGEST_ENTRY) handOver();
      });
    },
    end: () => {
      if (!stream && !readLine(held.trim())) handOver();
      if (stream) stream.end();
      else if (state !== 'closed') throw notJson(line);
    },
  };
}

function parseEntries(text: string): unknown[] | undefined {
  try {
    return JSON.parse(`[${text}]`) as unknown[];
  } catch {
    return undefined;
  }
}

/** The list is the file itself, or is under `cards` or `data`. */
function streamReader(take: Take, firstLine: number): PieceReader {
  let parser: JSONParser | undefined;
  let line = firstLine;
  let entryLine = firstLine;
  let pending = 0;

  function guarded(step: () => void): void {
    try {
      step();
    } catch (failure) {
      throw failure instanceof Unreadable ? failure : notJson(line);
    }
  }

  return {
    write: (text) => {
      if (!parser) {
        const paths = /^\s*\[/.test(text) ? ['$.*'] : ['$.cards.*', '$.data.*'];
        parser = new JSONParser({ paths, keepStack: false });
        parser.onValue = ({ value }) => {
          take(value, Math.min(entryLine, line));
          entryLine = line + 1;
          pending = 0;
        };
      }
      eachLine(text, (part, endsLine) => {
        if (pending > LONGEST_ENTRY)
          throw new Unreadable(
            'limit',
            `An entry is longer than the limit of ${formatMebibytes(LONGEST_ENTRY)}.`,
            line,
          );
        pending += part.length;
        guarded(() => parser?.write(part));
        if (endsLine) line++;
      });
    },
    end: () => {
      if (!parser?.isEnded) guarded(() => parser?.end());
    },
  };
}

function notJson(line: number): Unreadable {
  return new Unreadable('bad-json', 'This is not valid JSON. The file may be damaged or cut short.', line);
}
