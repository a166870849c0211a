// A repository's server rewrites stylesheets and scripts as it sends them. Here we do that part.
import { parseTerm } from '../gdl/kif.ts';
import type { Term } from '../gdl/term.ts';

/** The guest's globals that a prepared script refers to. */
export const SHARED_PART = 'sideboardSharedPart';
export const SCRIPT_VALUE = 'sideboardScript';

/** `ROOT` stands for the repository, whose pictures the package has its own copy of. */
export function prepareStylesheet(text: string): string {
  // The text is decoded already, and a server puts its DOCTYPE in front even of a declaration.
  return text.replace(/<\?xml\s[^<>]*\?>/, '').replaceAll('&ROOT;', '.');
}

/** A script is one bare object literal, in which a marker stands for the members that all scripts share. */
export function prepareScript(text: string): string {
  const literal = text.replaceAll('[BOARD_INTERFACE_JS]', `...${SHARED_PART},`).trimEnd().replace(/;$/, '');
  return `globalThis.${SCRIPT_VALUE} = (${literal}\n);\n`;
}

/** A stylesheet's input, in the form that ggp-base gives it. */
export function stateXml(facts: readonly string[]): string {
  return `<state>${facts.map((fact) => `<fact>${termXml(parseTerm(fact))}</fact>`).join('')}</state>`;
}

function termXml(term: Term): string {
  if (typeof term === 'string') return term.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const [relation = '', ...rest] = term.map(termXml);
  return `<relation>${relation}</relation>${rest.map((part) => `<argument>${part}</argument>`).join('')}`;
}
