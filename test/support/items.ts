// Every kind of thing that a library holds. Each `test/fixtures/libraries/*.items.ts` has, for the schema version
// `since`, a `fill` that makes its things and a `check` that finds them whole. `mark` goes into every name and note.
const modules = import.meta.glob('../fixtures/libraries/*.items.ts', { eager: true });

const ITEMS = Object.values(modules).sort((a, b) => a.since - b.since);

export async function fillLibrary(library, mark = '') {
  for (const { fill } of ITEMS) await fill(library, mark);
}

export async function checkLibrary(library, { mark = '', version = Infinity } = {}) {
  for (const { since, check } of ITEMS) if (since <= version) await check(library, mark);
}
