import { sortCards } from '../sort.ts';
import { captionOf, type ShownExtra, type ShownSetup } from './shown.ts';

/** A line for each kind of extra. */
export function extraLines({ extras }: ShownSetup): string[] {
  const nameOf = ({ title, box, seat, hasNamesake }: ShownExtra): string =>
    seat || hasNamesake ? `${title} (${box})` : title;
  return [...Map.groupBy(extras, captionOf)].map(
    ([caption, group]) => `${caption}: ${group.map(nameOf).join(', ')}`,
  );
}

/** For a message or a forum: a line for each box or player, and then the extras. */
export function setupText(gameTitle: string, setup: ShownSetup, code: string): string {
  const boxes = [
    ...Map.groupBy(sortCards(setup.cards, 'expansion'), ({ box, seat }) => (seat ? `Player ${seat}` : box)),
  ];
  return [
    gameTitle,
    ...boxes.map(([box, cards]) => `${box}: ${cards.map(({ title }) => title).join(', ')}`),
    ...extraLines(setup),
    `Code: ${code}`,
  ].join('\n');
}
