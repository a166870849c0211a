// Earlier releases wrote only names into the ledger and the journal. To keep a secret, a line must know its records.
import type { Campaign, RecordOf } from '../campaign.ts';

const MOST_WORDS_IN_A_NAME = 12;

/** The migration does the same for the campaigns in a library. */
export function linkNames(campaign: Campaign, isOld: (record: object) => boolean): void {
  const [purses, hoards, places] = [campaign.purses, campaign.hoards, campaign.places].map(idsByName) as [
    Ids,
    Ids,
    Ids,
  ];
  const entities = idsByName(campaign.entities);
  const devices = idsByName(campaign.entities.filter(({ kind }) => kind === 'device'));
  for (const payment of campaign.ledger.filter(isOld)) {
    const { text, purse } = payment;
    const [, hoard = '', goods = ''] = /^Share of (.*?)(?:, with (.*))?$/s.exec(text) ?? [];
    Object.assign(payment, {
      purseId: purses.get(purse) ?? null,
      otherPurseId: purses.get(/^(?:From|To) (.*)/s.exec(text)?.[1] ?? '') ?? null,
      hoardId: hoards.get(hoard) ?? null,
      entityIds: namedIn(goods, devices),
    } satisfies Partial<RecordOf<'ledger'>>);
  }
  for (const entry of campaign.journal.filter(isOld)) {
    if (entry.text.startsWith('Travelled from ')) entry.placeIds = namedIn(entry.text, places);
    if (entry.text.startsWith('An encounter ended ')) entry.entityIds = namedIn(entry.text, entities);
  }
}

type Ids = Map<string, number>;

/** Of two with one name, the first counts. */
function idsByName(records: readonly { id: number; name: string }[]): Ids {
  return new Map(records.toReversed().map(({ id, name }) => [name, id]));
}

function namedIn(text: string, ids: Ids): number[] {
  const words = text.split(' ', 1000);
  const found = words.flatMap((_word, from) =>
    words.slice(from, from + MOST_WORDS_IN_A_NAME).flatMap((_last, more) => {
      const phrase = words.slice(from, from + more + 1).join(' ');
      return ids.get(phrase) ?? ids.get(phrase.replace(/[,.:]$/, '')) ?? [];
    }),
  );
  return [...new Set(found)].sort((a, b) => a - b);
}
