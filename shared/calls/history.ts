export type HistoryTopic = 'plays' | 'players';

export const historyCalls = {};
