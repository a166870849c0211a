import fs from 'node:fs';
import path from 'node:path';
import { readCampaignFile } from '#main/campaign/import.ts';
import { PROJECT_DIR, source } from '#test/support/files.ts';

export const SAMPLE_FILE = path.join(PROJECT_DIR, 'data/campaigns/the-drowned-bell.xml');
export const SAMPLE_XML = fs.readFileSync(SAMPLE_FILE, 'utf8');
export const SEAL = Buffer.from(/<data>([^<]*)/.exec(SAMPLE_XML)[1], 'base64');

export function sampleCampaign() {
  return readCampaignFile(source(SAMPLE_XML)).value;
}
