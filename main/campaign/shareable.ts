// The players' display on the phones. It is made by `displayOf`, and so from the players' projection alone.
import { withPictures } from '#shared/campaign/pictures.ts';
import { CHAT_LINES, displayOf } from '#shared/campaign/players/display.ts';
import type { Shareable } from '../core/shareable.ts';
import { currentCampaign } from './current.ts';
import { findPicture } from './pictures.ts';

export const shareableDisplay: Shareable = {
  kind: 'display',
  topics: ['campaign'],
  read: ({ store }, id) => {
    const campaign = currentCampaign(store, id);
    if (!campaign) return null;
    const whole = displayOf(campaign);
    const content = { kind: 'display', display: { ...whole, chat: whole.chat.slice(-CHAT_LINES) } } as const;
    const onShow = new Set<string>();
    if (whole.stage) withPictures(whole.stage.tree, (digest) => (onShow.add(digest), digest));
    return {
      title: whole.title,
      contentFor: () => content,
      picture: (digest) => (onShow.has(digest) ? findPicture(store, digest) : undefined),
    };
  },
};
