import Cog from '@lucide/svelte/icons/cog';
import Skull from '@lucide/svelte/icons/skull';
import Sparkles from '@lucide/svelte/icons/sparkles';
import Store from '@lucide/svelte/icons/store';
import User from '@lucide/svelte/icons/user';
import type { EntityKind } from '#shared/campaign/notation/entity.ts';
import type { Icon } from '../../ui/icon.ts';

export const LOOKS: Record<EntityKind, { icon: Icon; tone: string }> = {
  pc: { icon: User, tone: 'victory' },
  monster: { icon: Skull, tone: 'attack' },
  device: { icon: Cog, tone: 'relic' },
  phenomenon: { icon: Sparkles, tone: 'gem' },
  vendor: { icon: Store, tone: 'treasure' },
};
