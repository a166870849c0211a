import type { GameFile } from '#shared/randomizer/game-file.ts';
import { type Box, cards, englishGame } from './english-game.ts';

function box(id: string, title: string, boards: string, goals: string, tasks = ''): Box {
  return {
    id,
    title,
    cards: [...cards(boards, 'Board'), ...cards(goals, 'Goal', true), ...cards(tasks, 'Task', true)],
  };
}

export const KINGDOM_BUILDER: GameFile[] = englishGame(
  {
    id: 'kingdom-builder',
    title: 'Kingdom Builder',
    revision: 1,
    selectionSize: 4,
    playbook: {
      noun: 'map',
      bggId: 107529,
      players: { min: 2, max: 5 },
      switches: [],
      presets: [],
      steps: [
        { kind: 'pick', id: 'goal', title: 'Goal', from: 'kind=goal', count: [3] },
        {
          kind: 'pick',
          id: 'task',
          title: 'Task',
          when: 'kind=main and expansion=crossroads',
          from: 'kind=task',
          count: [0],
        },
        { kind: 'item', id: 'location-tiles', title: 'Location tiles on each location hex', count: [2] },
        { kind: 'item', id: 'settlements', title: 'Settlements for each player', count: [40] },
        {
          kind: 'item',
          id: 'nomad-tiles',
          title: 'Nomad tiles',
          when: 'kind=main and expansion=nomads',
          count: [0],
        },
      ],
      changes: [
        { when: 'kind=main and expansion=crossroads', step: 'task', by: 1 },
        { when: 'card=quarry', step: 'nomad-tiles', by: 3 },
        { when: 'card=caravan,village,garden', step: 'nomad-tiles', by: 1 },
      ],
    },
  },
  [
    box(
      'base',
      'Kingdom Builder',
      'Barn; Farm; Harbor; Oasis; Oracle; Paddock; Tavern; Tower',
      'Citizens; Discoverers; Farmers; Fishermen; Hermits; Knights; Lords; Merchants; Miners; Workers',
    ),
    box('nomads', 'Nomads', 'Caravan; Garden; Quarry; Village', 'Ambassadors; Families; Shepherds'),
    box(
      'crossroads',
      'Crossroads',
      'Barracks / Crossroads; City Hall / Fort; Lighthouse / Forester’s Lodge; Monastery / Wagon',
      '',
      'Advance; Compass Point; Fortress; Home Country; Place of Refuge; Road',
    ),
    box(
      'marshlands',
      'Marshlands',
      'Canoe; Fountain; Refuge; Temple',
      'Captains; Geologists; Messengers; Noblewomen; Scouts; Vassals',
    ),
    box(
      'harvest',
      'Harvest',
      'Palisade; Scout Cabin; Watchtower; Water Mill',
      'Chainers; Homesteaders; Mayors; Rangers; Rovers; Travellers',
    ),
  ],
);
