// Whatever lies on a game's table, on the phones. They follow each new draw.
import { cardLine, checklistOf, extraLine } from '#shared/randomizer/setup/checklist.ts';
import { showSetup } from '#shared/randomizer/setup/shown.ts';
import { digest } from '../core/files.ts';
import type { Shareable } from '../core/shareable.ts';
import { loadGame } from './games.ts';
import { tableOf } from './table.ts';

export const shareableSetup: Shareable = {
  kind: 'setup',
  topics: ['draws', 'randomizer-games', 'games'],
  read: (context, gameId) => {
    const game = loadGame(context, gameId);
    const table = game && tableOf(context, game);
    if (!game || !table?.setup) return null;
    const setup = showSetup(game, table.setup, table.options.owned);
    const content = { kind: 'setup', setup, priceName: game.playbook.priceName ?? 'Price' } as const;
    return {
      title: game.title,
      edition: digest(table.setup.cards.join()),
      checklist: [
        ...setup.cards.map(cardLine),
        ...setup.extras.map(extraLine),
        ...checklistOf(setup).map(({ id }) => id),
      ],
      contentFor: () => content,
    };
  },
};
