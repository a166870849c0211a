export * from '../../cards/lotr/pool.ts';
