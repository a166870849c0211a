export type GamesTopic = 'games';

export const gamesCalls = {};
