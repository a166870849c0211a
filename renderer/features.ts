import type { Component } from 'svelte';
import type { Tool } from '#shared/calls/routes.ts';
import GamesScreen from './games/GamesScreen.svelte';
import type { Icon } from './ui/icon.ts';
import { TOOL_ICONS } from './ui/tool-icons.ts';

interface Screen {
  icon: Icon;
  /** A tool's code loads when it is first opened. */
  load: () => Promise<{ default: Component }>;
}

export const SCREENS: Record<Tool, Screen> = {
  // The app starts here, and a second round of requests would delay that.
  games: { icon: TOOL_ICONS.games, load: () => Promise.resolve({ default: GamesScreen }) },
  randomizer: { icon: TOOL_ICONS.randomizer, load: () => import('./randomizer/RandomizerScreen.svelte') },
  decks: { icon: TOOL_ICONS.decks, load: () => import('./decks/DecksScreen.svelte') },
  collection: { icon: TOOL_ICONS.collection, load: () => import('./collection/CollectionScreen.svelte') },
  scores: { icon: TOOL_ICONS.scores, load: () => import('./score/ScoresScreen.svelte') },
  history: { icon: TOOL_ICONS.history, load: () => import('./history/HistoryScreen.svelte') },
  play: { icon: TOOL_ICONS.play, load: () => import('./play/PlayScreen.svelte') },
  campaign: { icon: TOOL_ICONS.campaign, load: () => import('./campaign/CampaignScreen.svelte') },
  library: { icon: TOOL_ICONS.library, load: () => import('./library/LibraryScreen.svelte') },
};
