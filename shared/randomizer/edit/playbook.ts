// The editor's changes to a playbook. Its words belong to one language; all else is the same in every language.
import { rankLocales } from '../../core/locale.ts';
import type { GameInfo } from '../game-file.ts';
import { PLAIN_PLAYBOOK, type Playbook } from '../playbook.ts';
import { readGameFile } from '../read.ts';
import { writeGameFile } from '../write.ts';
import { type Files, filesIn, localesOf, withLanguage } from './game.ts';

/** What the reader would refuse in a playbook, or null. */
export function faultInPlaybook(info: GameInfo, playbook: Playbook): string | null {
  const { problems } = readGameFile({ file: '', bytes: writeGameFile({ ...info, playbook }) });
  return problems.find(({ severity }) => severity === 'error')?.message.replace(/^<[\w:]+>: /, '') ?? null;
}

export function putPlaybook(files: Files, locale: string, playbook: Playbook): Files {
  const before = filesIn(files, locale).info?.playbook ?? PLAIN_PLAYBOOK;
  const isMain = locale === rankLocales(localesOf(files), 'en')[0];
  return withLanguage(files, locale).map((file) => {
    if (file.kind !== 'game') return file;
    return {
      ...file,
      playbook:
        file.locale === locale || !file.playbook
          ? playbook
          : inWordsOf(file.playbook, before, playbook, isMain),
    };
  });
}

/** `other` is `before` in another language. Words that were not translated follow an edit of the main language. */
function inWordsOf(other: Playbook, before: Playbook, after: Playbook, isMain: boolean): Playbook {
  const wordsOf = <Part extends object>(
    theirs: Part | undefined,
    old: Part | undefined,
    keys: (keyof Part)[],
  ): Partial<Part> =>
    Object.fromEntries(
      keys
        .filter((key) => theirs && old && !(isMain && String(theirs[key]) === String(old[key])))
        .map((key) => [key, theirs?.[key]]),
    ) as Partial<Part>;
  const list = <Part extends object>(
    of: (playbook: Playbook) => Part[] | undefined,
    ...keys: (keyof Part)[]
  ): Part[] => {
    const [theirs = [], old = [], parts = []] = [other, before, after].map(of);
    return parts.map((part, index) => {
      // A part that was edited is a new object in its old place.
      const at = old.includes(part) ? old.indexOf(part) : old.length === parts.length ? index : -1;
      return { ...part, ...(theirs.length === old.length && wordsOf(theirs[at], old[at], keys)) };
    });
  };
  return {
    ...after,
    ...wordsOf(other, before, ['noun', 'priceName']),
    switches: list(({ switches }) => switches, 'title', 'group'),
    presets: list(({ presets }) => presets, 'title'),
    steps: list(({ steps }) => steps, 'title'),
    conditions: list(({ conditions }) => conditions, 'title'),
    turnDecks: list(({ turnDecks }) => turnDecks, 'cards'),
  };
}
