export type CardGamesTopic = 'card-games';

export const cardGameCalls = {};
