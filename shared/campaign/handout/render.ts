import { fold } from '../../core/fold.ts';
import { formatMebibytes, LIMITS } from '../../core/limits.ts';
import { sum } from '../../core/numbers.ts';
import { ProblemLog, type Reading } from '../../core/problem.ts';
import { listed } from '../../core/words.ts';
import type { XmlElement } from '../../core/xml/tree.ts';
import { byId, type Campaign, type RecordOf } from '../campaign.ts';
import { drawMap } from '../map/draw.ts';
import { shapesOn, wholeView } from '../map/view.ts';
import { HASH } from '../notation/hash.ts';
import { valueOf } from '../notation/notation.ts';
import { forPlayers, type PlayersCampaign } from '../players/projection.ts';
import { dataOf, metaOf } from './data.ts';
import { type Block, Document } from './document.ts';
import { toHtml } from './html.ts';
import { runTemplate } from './run.ts';
import { TemplateFault } from './values.ts';

export interface Rendered {
  title: string;
  article: XmlElement;
}

export type Handout = Pick<RecordOf<'handouts'>, 'name' | 'template' | 'params'>;

const WORLD = { placeId: null, level: 0 };

/** A handout is for the players, so its template sees nothing that is secret. */
export function renderHandout(whole: Campaign, handout: Handout, file?: string): Reading<Rendered> {
  return fillHandout(forPlayers(whole), handout, { file });
}

/** With `skipsFaults`, a line that has a fault is left out and the rest is still made. */
export function fillHandout(
  campaign: PlayersCampaign,
  { name, template, params }: Handout,
  { file = name, skipsFaults = false }: { file?: string; skipsFaults?: boolean },
): Reading<Rendered> {
  const [log, document] = [new ProblemLog(file), new Document(name)];
  let [bytes, hasMap] = [0, false];
  const weigh = (more: number): void => {
    if ((bytes += more) > LIMITS.fileBytes)
      throw new TemplateFault(
        `Its pictures come to more than the limit of ${formatMebibytes(LIMITS.fileBytes)}.`,
      );
  };

  const pictures = new Map(campaign.pictures.map((picture) => [fold(picture.name), picture]));
  const picture = (wanted: string, caption: string): Block => {
    const found = pictures.get(fold(wanted));
    const others = (): string => listed(campaign.pictures.map((other) => other.name)) || 'none';
    if (!found) throw new TemplateFault(`There is no picture “${wanted}”. The campaign has ${others()}.`);
    weigh(found.bytes);
    return { kind: 'picture', digest: found.digest, name: found.name, caption };
  };
  const map = (): Block => {
    if (hasMap) throw new TemplateFault('The map is there already.');
    hasMap = true;
    weigh(
      sum(shapesOn(campaign, WORLD).map(({ pictureId }) => byId(campaign.pictures, pictureId)?.bytes ?? 0)),
    );
    return { kind: 'image', svg: drawMap(campaign, wholeView(campaign, WORLD, 720, 480)) };
  };

  runTemplate(
    template,
    {
      document,
      picture,
      map,
      data: dataOf(campaign),
      meta: metaOf(campaign),
      params: valueOf(HASH, params),
      skipsFaults,
    },
    log,
  );
  const { value, problems } = skipsFaults ? { value: document, problems: [] } : log.finish(document);
  return { value: value && { title: value.title, article: toHtml(value) }, problems };
}
