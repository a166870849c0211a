// The files that the desk takes in and writes out, beside the campaign's own.
import type { Written } from '#shared/calls/library.ts';
import { byId } from '#shared/campaign/campaign.ts';
import { isSameVariable, listIni, readIni, withEntry } from '#shared/campaign/file/ini.ts';
import { writePage } from '#shared/campaign/handout/html.ts';
import { renderHandout } from '#shared/campaign/handout/render.ts';
import { drawMap } from '#shared/campaign/map/draw.ts';
import type { MapView } from '#shared/campaign/map/view.ts';
import { withPictures } from '#shared/campaign/pictures.ts';
import { forPlayers } from '#shared/campaign/players/projection.ts';
import { APP_NAME, readRules, rulesOf } from '#shared/campaign/rules.ts';
import { formatMebibytes } from '#shared/core/limits.ts';
import { sum } from '#shared/core/numbers.ts';
import { fileStem } from '#shared/core/paths.ts';
import { type Problem, ProblemLog, type Source } from '#shared/core/problem.ts';
import { decodeText, encodeText } from '#shared/core/text.ts';
import { writeXml } from '#shared/core/xml/write.ts';
import type { CallContext } from '../core/calls.ts';
import { checkSize, readSource } from '../core/files.ts';
import { orRefuse, refuse } from '../core/refusal.ts';
import { saveAs } from '../core/save-as.ts';
import { withoutUndo } from '../library/journal.ts';
import { edit } from './edit.ts';
import { pictureAddress, PictureBatch } from './pictures.ts';
import { requireCampaign } from './store.ts';
import { freeUnusedPictures } from './unused-pictures.ts';

/** In Base64 they grow by a third, and the campaign's file must stay within the limit for files. */
const MOST_PICTURE_BYTES = 40 * 1024 * 1024;
const TEXT_FILES = { name: 'templates and house rules', mostBytes: 2 * 1024 * 1024 };

export async function addPictures(context: CallContext, campaignId: string): Promise<number | null> {
  const batch = new PictureBatch();
  const pictures = (await choose(context, 'Pictures', ['png', 'jpg', 'jpeg', 'gif', 'webp'])).map(
    ({ file, bytes }) => ({
      name: fileStem(file),
      ...(batch.inspect(bytes) ?? refuse('bad-picture', 'This is no PNG, JPEG, GIF or WebP picture.', file)),
    }),
  );
  return edit(
    context.store,
    campaignId,
    'adding pictures',
    (draft) => {
      if (sum([...draft.where('pictures'), ...pictures].map(({ bytes }) => bytes)) > MOST_PICTURE_BYTES)
        refuse(
          'limit',
          `A campaign’s pictures may have ${formatMebibytes(MOST_PICTURE_BYTES)} in all, so that it fits in one file.`,
        );
      withoutUndo(draft.store, () => batch.save(draft.store));
      return pictures.map((picture) => draft.add('pictures', picture).id).at(-1) ?? null;
    },
    { afterwards: freeUnusedPictures },
  );
}

export async function addTemplates(context: CallContext, campaignId: string): Promise<number | null> {
  const sources = await choose(context, 'Templates', ['tpl', 'txt']);
  return edit(
    context.store,
    campaignId,
    'adding templates',
    (draft) =>
      sources
        .map((source) => draft.add('handouts', { name: fileStem(source.file), template: textIn(source) }).id)
        .at(-1) ?? null,
  );
}

export async function loadRules(context: CallContext, campaignId: string): Promise<Problem[] | null> {
  const [source, second] = await choose(context, 'House rules', ['ini', 'txt']);
  if (!source) return null;
  if (second) refuse('usage', 'House rules come from one file. Choose just one.');
  const rules = textIn(source);
  const { problems } = orRefuse(readRules(rules, source.file));
  await edit(context.store, campaignId, 'loading house rules', ({ setting }) =>
    Object.assign(setting, { rules }),
  );
  return problems;
}

export function exportRules(
  context: CallContext,
  campaignId: string,
  as: 'ini' | 'csv',
): Promise<Written | null> {
  const campaign = requireCampaign(context.store, campaignId);
  const { entries } = rulesOf(campaign);
  // Rules that were never set are written too, so that the file shows all that can be.
  const log = new ProblemLog('');
  const given = readIni(campaign.setting.rules, log);
  const unset = entries.filter((entry) => !given.some((own) => isSameVariable(own, entry)));
  const ini = unset.reduce((text, entry) => withEntry(text, entry, log), campaign.setting.rules);
  const bytes = encodeText(as === 'ini' ? `${ini}\n` : listIni(APP_NAME, entries));
  return saveAs(context, 'Save the house rules', `${campaign.setting.name} rules`, as, () => ({ bytes }));
}

export function exportHandout(
  context: CallContext,
  campaignId: string,
  id: number,
  as: 'html' | 'pdf' | 'tpl',
): Promise<Written | null> {
  const { store, platform } = context;
  const campaign = requireCampaign(store, campaignId);
  const handout =
    byId(campaign.handouts, id) ?? refuse('not-found', 'That handout is no longer in the campaign.');
  if (as === 'tpl')
    return saveAs(context, 'Save the template', handout.name, as, () => ({
      bytes: encodeText(`${handout.template}\n`),
    }));
  const { value, problems } = orRefuse(renderHandout(campaign, handout));
  return saveAs(context, 'Save the handout', value.title, as, async () => {
    const page = writePage(
      value.title,
      withPictures(value.article, (digest) => pictureAddress(store, digest)),
    );
    return { bytes: as === 'pdf' ? await platform.printToPdf(page) : encodeText(page), problems };
  });
}

export function exportMap(
  context: CallContext,
  {
    campaignId,
    view,
    withSecrets,
    png,
  }: { campaignId: string; view: MapView; withSecrets: boolean; png?: string },
): Promise<Written | null> {
  const campaign = requireCampaign(context.store, campaignId);
  return saveAs(context, 'Save the map', `${campaign.setting.name} map`, png ? 'png' : 'svg', () => {
    if (png) return { bytes: Buffer.from(png, 'base64') };
    const svg = withPictures(
      drawMap(withSecrets ? campaign : forPlayers(campaign), view, { inFull: true }),
      (digest) => pictureAddress(context.store, digest),
    );
    return { bytes: encodeText(writeXml('<?xml version="1.0" encoding="UTF-8"?>', [svg])) };
  });
}

/** An empty file would pass for rules or a template, and is far more likely a failed save. */
export function textIn({ file, bytes }: Source): string {
  checkSize(bytes.length, file, TEXT_FILES);
  const text = decodeText(bytes);
  return text.trim() ? text : refuse('empty-file', 'The file is empty.', file);
}

async function choose({ platform }: CallContext, name: string, extensions: string[]): Promise<Source[]> {
  return Promise.all(
    (await platform.chooseFiles({ title: name, filters: [{ name, extensions }] })).map(readSource),
  );
}
