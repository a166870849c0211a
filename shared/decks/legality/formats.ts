export * from '../../cards/lotr/formats.ts';
