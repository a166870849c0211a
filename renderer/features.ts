import Archive from '@lucide/svelte/icons/archive';
import Castle from '@lucide/svelte/icons/castle';
import ChartColumn from '@lucide/svelte/icons/chart-column';
import ChessKnight from '@lucide/svelte/icons/chess-knight';
import Dices from '@lucide/svelte/icons/dices';
import Layers from '@lucide/svelte/icons/layers';
import LibraryBig from '@lucide/svelte/icons/library-big';
import Trophy from '@lucide/svelte/icons/trophy';
import type { Component } from 'svelte';
import type { Tool } from '#shared/calls/routes.ts';
import RandomizerScreen from './randomizer/RandomizerScreen.svelte';
import type { Icon } from './ui/icon.ts';

interface Screen {
  icon: Icon;
  /** A tool's code loads when it is first opened. */
  load: () => Promise<{ default: Component }>;
}

export const SCREENS: Record<Tool, Screen> = {
  library: { icon: LibraryBig, load: () => import('./library/LibraryScreen.svelte') },
  // The app starts here, and a second round of requests would delay that.
  randomizer: { icon: Dices, load: () => Promise.resolve({ default: RandomizerScreen }) },
  decks: { icon: Layers, load: () => import('./decks/DecksScreen.svelte') },
  collection: { icon: Archive, load: () => import('./collection/CollectionScreen.svelte') },
  scores: { icon: Trophy, load: () => import('./score/ScoresScreen.svelte') },
  history: { icon: ChartColumn, load: () => import('./history/HistoryScreen.svelte') },
  play: { icon: ChessKnight, load: () => import('./play/PlayScreen.svelte') },
  campaign: { icon: Castle, load: () => import('./campaign/CampaignScreen.svelte') },
};
