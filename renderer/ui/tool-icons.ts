import Archive from '@lucide/svelte/icons/archive';
import Castle from '@lucide/svelte/icons/castle';
import ChartColumn from '@lucide/svelte/icons/chart-column';
import ChessKnight from '@lucide/svelte/icons/chess-knight';
import Dices from '@lucide/svelte/icons/dices';
import FolderOpen from '@lucide/svelte/icons/folder-open';
import Layers from '@lucide/svelte/icons/layers';
import LibraryBig from '@lucide/svelte/icons/library-big';
import Trophy from '@lucide/svelte/icons/trophy';
import type { Tool } from '#shared/calls/routes.ts';
import type { Icon } from './icon.ts';

export const TOOL_ICONS: Record<Tool, Icon> = {
  games: LibraryBig,
  randomizer: Dices,
  decks: Layers,
  collection: Archive,
  scores: Trophy,
  history: ChartColumn,
  play: ChessKnight,
  campaign: Castle,
  library: FolderOpen,
};
