import type { Component } from 'svelte';
import type { Tool } from '#shared/calls/routes.ts';
import GamesScreen from './games/GamesScreen.svelte';

type Loader = () => Promise<{ default: Component }>;

/** A tool's code loads when it is first opened. */
export const SCREENS: Record<Tool, Loader> = {
  // The app starts here, and a second round of requests would delay that.
  games: () => Promise.resolve({ default: GamesScreen }),
  randomizer: () => import('./randomizer/RandomizerScreen.svelte'),
  decks: () => import('./decks/DecksScreen.svelte'),
  collection: () => import('./collection/CollectionScreen.svelte'),
  scores: () => import('./score/ScoresScreen.svelte'),
  history: () => import('./history/HistoryScreen.svelte'),
  play: () => import('./play/PlayScreen.svelte'),
  campaign: () => import('./campaign/CampaignScreen.svelte'),
  library: () => import('./library/LibraryScreen.svelte'),
};

export const loadHelp: Loader = () => import('./shell/help/HelpScreen.svelte');

export const loadSharingSign: Loader = () => import('./phones/SharingSign.svelte');
