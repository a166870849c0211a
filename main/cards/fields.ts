// What an imported game's columns are taken for, which the user can change at any time.
import type { FieldPreview } from '#shared/calls/cards.ts';
import type { Field, FieldKind, FieldRole } from '#shared/cards/definition.ts';
import { EMPTY_COLUMN, withSetsInUse } from '#shared/cards/game-data.ts';
import { takeFor } from '#shared/cards/import/guess-fields.ts';
import { plainText } from '#shared/cards/markup.ts';
import type { Job } from '../core/job.ts';
import { refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import { GAME_TOPICS, prepareGame, putGame, readColumn, readDefinition, readGameData } from './store.ts';

const SAMPLES = 4;
const LONGEST_SAMPLE = 80;

interface Choice {
  gameId: string;
  key: string;
  role: FieldRole | null;
  kind?: FieldKind | undefined;
}

export function previewFields(store: Store, gameId: string): FieldPreview[] {
  return readDefinition(store, gameId).fields.map((field) => ({
    field,
    samples: readColumn(store, gameId, field.key)
      .cells.slice(1, 1 + SAMPLES)
      .map((cell) => plainText(cell).slice(0, LONGEST_SAMPLE)),
  }));
}

/** The ids of the printings stay, and so do all decks and collections. */
export const takeFieldJob: Job<Choice, void> = {
  name: 'take-field',
  isRepeatable: true,
  run: ({ store }, { gameId, key, role, kind }) =>
    store.write(GAME_TOPICS, () => {
      const { definition, ids, columns } = readGameData(store, gameId);
      const chosen =
        definition.fields.find((field) => field.key === key) ??
        refuse('not-found', `The game has no field “${key}”.`);
      if (chosen.role === 'name' && role !== 'name')
        refuse('no-name', 'Cards need a name. Take another column for it first.');
      const retake = (field: Field, as: FieldRole | undefined, of?: FieldKind): Field => ({
        ...takeFor(field, columns.get(field.key) ?? EMPTY_COLUMN, as, of),
        isChosen: true,
      });
      const fields = definition.fields.map((field) =>
        field === chosen
          ? retake(field, role ?? undefined, kind)
          : field.role === role
            ? retake(field, undefined)
            : field,
      );
      putGame(
        store,
        gameId,
        prepareGame({
          definition: withSetsInUse({ definition: { ...definition, fields }, columns }),
          ids,
          columns,
        }),
      );
    }),
};
