import type { Problem } from '#shared/core/problem.ts';
import { call } from './bridge.ts';
import { notify } from './notices.svelte.ts';

/** `what` completes the notice: `the kingdom`. */
export async function copyText(text: string, what: string, problems: Problem[] = []): Promise<void> {
  await call('shell:copy-text', { text });
  notify({ text: `Copied ${what}.`, problems });
}
