import type { XsltStylesheet } from 'libxslt-wasm';
import { STYLESHEET_PATH } from '#shared/play/board/messages.ts';
import { stateXml } from '#shared/play/board/programs.ts';

/** What ggp-base passes. The result is scaled to the frame, so it is never drawn again for a new size. */
const SIZE = '560';

/** libxslt says why it fails only on the console, through the function that it finds there as it loads. */
const complaints: string[] = [];
console.error = (line: unknown) => complaints.push(String(line));
const libxslt = import('libxslt-wasm');

let compiled: Promise<XsltStylesheet> | undefined;

/** Runs the package's stylesheet on a state, and returns HTML. */
export async function drawState(facts: readonly string[]): Promise<string> {
  complaints.length = 0;
  try {
    const stylesheet = await (compiled ??= compile());
    const state = await (await libxslt).XmlDocument.fromString(stateXml(facts));
    const board = await stylesheet.apply(state, { width: SIZE, height: SIZE });
    // As HTML, since a page's parser would not take `<td/>` as closed.
    const html = board.toHtmlString({ encoding: 'UTF-8' });
    board.delete();
    state.delete();
    return html;
  } catch (failure) {
    throw complaints.length > 0 ? new Error(causeIn(complaints)) : failure;
  }
}

/** The address that we gave the stylesheet means nothing to its author, but the line does. */
function causeIn([first = '', second = '']: readonly string[]): string {
  const place = /^(?:.* file )?guest:\S*?(?::| line )(\d+)(?:: parser error :| element \S+$)?/;
  const cause = first.replace(place, 'Line $1:');
  return cause.endsWith(':') ? `${cause} ${second}` : cause;
}

async function compile(): Promise<XsltStylesheet> {
  const url = new URL(STYLESHEET_PATH, location.href).href;
  const [{ XmlDocument, XsltStylesheet }, exslt, response] = await Promise.all([
    libxslt,
    import('libxslt-wasm/exslt'),
    fetch(url),
  ]);
  exslt.registerAll();
  const options = { noEnt: true, noXxe: true };
  return XsltStylesheet.fromXmlDocument(
    await XmlDocument.fromString(await response.text(), { url, options }),
  );
}
