// An evening's secrets. They are kept beside the library, so that no backup holds them and no restore revives them.
import { createHmac, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { PHONE_LIMITS } from '#shared/calls/phone-page.ts';
import { encodeText } from '#shared/core/text.ts';
import { writeSafely } from '../core/files.ts';
import { refuseFailure } from '../core/refusal.ts';

/** After a restart, a code that was last shared longer ago than this is not taken up again. */
const ONE_EVENING_MS = 12 * 60 * 60_000;
const SECRET_BYTES = 16;

const schema = z.object({
  code: z.string().min(SECRET_BYTES),
  pin: z.string().length(PHONE_LIMITS.pinDigits),
  address: z.string(),
  port: z.int().min(1).max(65_535),
  sharedAt: z.number(),
});
export type Invitation = z.infer<typeof schema>;

export function newSecret(): string {
  return randomBytes(SECRET_BYTES).toString('base64url');
}

export function newPin(): string {
  return String(randomInt(10 ** PHONE_LIMITS.pinDigits)).padStart(PHONE_LIMITS.pinDigits, '0');
}

/** What the library keeps in place of a secret. It is of no use without the code. */
export function sealed({ code }: Invitation, secret: string): string {
  return createHmac('sha256', code).update(secret).digest('base64url');
}

export function matches(invitation: Invitation, which: 'code' | 'pin', given: string): boolean {
  const bytesOf = (secret: string): Uint8Array => encodeText(sealed(invitation, secret));
  return timingSafeEqual(bytesOf(invitation[which]), bytesOf(given));
}

/** Undefined if there is none for this evening, or it cannot be read: a new code serves then. */
export function findInvitation(dataDir: string): Promise<Invitation | undefined> {
  return fs
    .readFile(fileIn(dataDir), 'utf8')
    .then((text) => schema.parse(JSON.parse(text)))
    .then(
      (found) => (Math.abs(Date.now() - found.sharedAt) < ONE_EVENING_MS ? found : undefined),
      () => undefined,
    );
}

export function saveInvitation(dataDir: string, invitation: Invitation): Promise<void> {
  return writeSafely(fileIn(dataDir), encodeText(JSON.stringify(invitation)));
}

export async function dropInvitation(dataDir: string): Promise<void> {
  const file = fileIn(dataDir);
  await fs
    .rm(file, { force: true })
    .catch((failure: unknown) => refuseFailure(failure, 'delete the code', file));
}

function fileIn(dataDir: string): string {
  return path.join(dataDir, 'phones.json');
}
