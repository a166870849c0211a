// The commands that work on a campaign, from the library or from a file.
import path from 'node:path';
import { type Campaign, emptyCampaign } from '#shared/campaign/campaign.ts';
import { listIni } from '#shared/campaign/file/ini.ts';
import { writePage } from '#shared/campaign/handout/html.ts';
import { type Handout, renderHandout } from '#shared/campaign/handout/render.ts';
import { HASH, type HashArray } from '#shared/campaign/notation/hash.ts';
import { valueOf } from '#shared/campaign/notation/notation.ts';
import { withPictures } from '#shared/campaign/pictures.ts';
import { APP_NAME, readRules, rulesOf } from '#shared/campaign/rules.ts';
import { SETTING } from '#shared/campaign/schema.ts';
import { fold } from '#shared/core/fold.ts';
import { fileStem } from '#shared/core/paths.ts';
import { encodeText } from '#shared/core/text.ts';
import { listed } from '#shared/core/words.ts';
import { sniffRootName } from '#shared/core/xml/tree.ts';
import type { CliReport } from '../core/cli-command.ts';
import { kindOfPath, readSource, writeSafely } from '../core/files.ts';
import { fromIdOrPath } from '../core/id-or-path.ts';
import { type Found, orRefuse, refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import { textIn } from './files.ts';
import { readCampaignFile } from './import.ts';
import { pictureAddress } from './pictures.ts';
import { findCampaign } from './store.ts';
import { campaignTitles, KIND } from './titles.ts';

const CAMPAIGNS = { noun: 'campaign', kind: KIND };

interface Named {
  campaign: Campaign;
  addressOf: (digest: string) => string;
}

export async function renderReport(
  store: Store,
  input: { template: string; out?: string; campaign?: string; param: string[] },
): Promise<CliReport> {
  const named = await namedCampaign(store, input.campaign ?? campaignTitles(store)[0]?.id);
  const { campaign, addressOf } = named.value;
  const handout = await namedHandout(campaign, input.template);
  const pairs = [...valueOf(HASH, handout.params), ...input.param.map(readParam)];
  const params = HASH.write([...new Map(pairs.map(([name, value]) => [name.toLowerCase(), value]))]);
  const { value, problems } = orRefuse(renderHandout(campaign, { ...handout, params }, input.template));
  const html = writePage(value.title, withPictures(value.article, addressOf));
  problems.unshift(...named.problems);
  if (input.out === undefined)
    return { json: { title: value.title, html }, text: [html.trimEnd()], problems };
  await writeSafely(input.out, encodeText(html));
  const written = [path.resolve(input.out)];
  return { json: { title: value.title, written }, text: written, problems };
}

export async function rulesReport(store: Store, source: string): Promise<CliReport> {
  const { value, problems } = await fromIdOrPath(
    source,
    CAMPAIGNS,
    (id) => {
      const campaign = findCampaign(store, id);
      return campaign && rulesOf(campaign);
    },
    async (file) => {
      const read = await readSource(file);
      const text = sniffRootName(read.bytes)
        ? orRefuse(readCampaignFile(read)).value.setting.rules
        : textIn(read);
      return orRefuse(readRules(text, file));
    },
  );
  const rules = value.entries.map((entry) => ({ appName: APP_NAME, ...entry }));
  return { json: { rules }, text: listIni(APP_NAME, value.entries).trim().split('\r\n'), problems };
}

async function namedCampaign(store: Store, argument: string | undefined): Promise<Found<Named>> {
  const stored = (campaign: Campaign | null): Named | null =>
    campaign && { campaign, addressOf: (digest) => pictureAddress(store, digest) };
  if (argument === undefined)
    return orRefuse({
      value: stored(emptyCampaign(SETTING.parse({ id: 1, name: 'No campaign' }))),
      problems: [],
    });
  return fromIdOrPath(
    argument,
    CAMPAIGNS,
    (id) => stored(findCampaign(store, id)),
    async (file) => {
      const read = readCampaignFile(await readSource(file));
      const { value: campaign, problems } = orRefuse(read);
      return { value: { campaign, addressOf: (digest) => read.pictures.addressOf(digest) }, problems };
    },
  );
}

async function namedHandout({ handouts }: Campaign, argument: string): Promise<Handout> {
  const own = /[\\/]/.test(argument) ? undefined : handouts.find(({ name }) => fold(name) === fold(argument));
  if (own) return own;
  if (await kindOfPath(argument))
    return { name: fileStem(argument), template: textIn(await readSource(argument)), params: '' };
  const known = listed(handouts.map(({ name }) => name)) || 'none';
  return refuse('not-found', `“${argument}” is neither a file nor a handout. The campaign has ${known}.`);
}

function readParam(pair: string): HashArray[number] {
  const [, name, value = ''] = /^\s*([\p{L}\p{N}_]+)\s*=(.{0,10000})$/su.exec(pair) ?? [];
  return name ? [name, value] : refuse('usage', `--param takes NAME=VALUE, not “${pair.slice(0, 40)}”.`);
}
