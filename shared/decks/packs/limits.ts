export const MOST_PACKS = 1000;
