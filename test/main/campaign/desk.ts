import { addressOf } from '#shared/campaign/display.ts';
import { SAMPLE_FILE } from '#test/shared/campaign/sample.ts';
import { openLibrary } from '#test/support/library.ts';

export const SAMPLE_ID = 'the-drowned-bell';

/** A library with the sample campaign, and calls that go to it. */
export async function openDesk() {
  const library = await openLibrary();
  await library.import(SAMPLE_FILE);
  const act = (verb, input) => library.call(`campaign:${verb}`, { campaignId: SAMPLE_ID, ...input });
  const campaign = async () => (await act('desk')).campaign;
  return {
    ...library,
    act,
    campaign,
    change: (kind, id, fields, isTyping) => act('change', { kind, id, fields, isTyping }),
    send: async (region, content, pcId) =>
      act('send', { to: addressOf(await campaign(), region), content, pcId }),
  };
}
