import type { Finding } from '#shared/calls/library.ts';
import { labelOf } from '#shared/collection/card-words.ts';
import type { Finder } from '../core/feature.ts';
import { findOwnCards } from './own-catalogues.ts';
import { listCollections } from './store.ts';

/** The cards of the user's own catalogues. Other cards are found by the tool that they belong to. */
export const finder: Finder = ({ store }, query) =>
  listCollections(store).flatMap(({ id, name, catalogueId }) =>
    findOwnCards(store, catalogueId, query).map((card): Finding => ({
      title: labelOf(card),
      detail: [name, card.set, card.code || card.number].filter(Boolean).join(' · '),
      label: 'Card',
      tool: 'collection',
      action: { route: { tool: 'collection', path: [id, 'card', card.id] }, ownWindow: false },
    })),
  );
