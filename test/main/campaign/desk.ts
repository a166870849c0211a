import { addressOf } from '#shared/campaign/messages.ts';
import { SAMPLE_FILE } from '#test/shared/campaign/sample.ts';
import { openLibrary } from '#test/support/library.ts';

export const SAMPLE_ID = 'the-drowned-bell';

/** A library with the sample campaign, and calls that go to it. */
export async function openDesk() {
  const library = await openLibrary();
  await library.import(SAMPLE_FILE);
  return deskIn(library);
}

export function deskIn(library) {
  const act = (verb, input) => library.call(`campaign:${verb}`, { campaignId: SAMPLE_ID, ...input });
  const campaign = async () => (await act('desk')).campaign;
  const scope = `campaigns/${SAMPLE_ID}`;
  return {
    ...library,
    act,
    campaign,
    change: (kind, id, fields, run) => act('change', { kind, id, fields, run }),
    add: (kind, ...records) => act('add', { kind, records }),
    remove: (kind, ...ids) => act('remove', { kind, ids }),
    take: (stack) => library.call(`journal:${stack}`, { scope }),
    /** The labels of what Undo and Redo would do. */
    steps: async () => {
      const { undo, redo } = await library.call('journal:next', { scope });
      return { undo: undo?.label ?? null, redo: redo?.label ?? null };
    },
    send: async (region, content, pcId) =>
      act('send', { to: addressOf(await campaign(), region), content, pcId }),
  };
}
