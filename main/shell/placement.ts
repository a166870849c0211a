import { type BrowserWindow, type Rectangle, screen } from 'electron';
import type { Preferences } from './preferences.ts';

const DEFAULT_SIZE = { width: 1280, height: 820 };
const MOST_REMEMBERED = 50;

/** Where a window was last time, if that is still on a screen. */
export function placementFor(
  preferences: Preferences,
  key: string,
  size = DEFAULT_SIZE,
): { bounds: Partial<Rectangle>; isMaximised: boolean } {
  const saved = preferences.values.placements?.[key];
  if (saved && screen.getAllDisplays().some(({ workArea }) => overlaps(workArea, saved.bounds))) return saved;
  const { width, height } = screen.getPrimaryDisplay().workAreaSize;
  const bounds = {
    width: Math.min(size.width, width),
    height: Math.min(size.height, height),
  };
  return { bounds, isMaximised: false };
}

export function rememberPlacement(preferences: Preferences, key: string, window: BrowserWindow): void {
  const others = Object.entries(preferences.values.placements ?? {}).filter(([other]) => other !== key);
  const placement = { bounds: window.getNormalBounds(), isMaximised: window.isMaximized() };
  preferences.set({
    placements: { ...Object.fromEntries(others.slice(-MOST_REMEMBERED)), [key]: placement },
  });
}

function overlaps(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
