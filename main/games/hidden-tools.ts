import { type Tool, TOOLS } from '#shared/calls/routes.ts';
import { getSetting, putSetting } from '../store/settings.ts';
import type { Store } from '../store/store.ts';

const SETTING = 'hidden-tools';

export function hiddenTools(store: Store): Tool[] {
  const names = getSetting(store, SETTING)?.split(' ') ?? [];
  return TOOLS.filter((tool) => names.includes(tool));
}

export function setToolHidden(store: Store, tool: Tool, isHidden: boolean): Promise<void> {
  return store.write(['rail'], () => {
    const others = hiddenTools(store).filter((other) => other !== tool);
    putSetting(store, SETTING, (isHidden ? [...others, tool] : others).join(' '));
  });
}
