import fc from 'fast-check';

// The same cases on every run. Set SIDEBOARD_TEST_SEED to look further.
fc.configureGlobal({ seed: Number(process.env.SIDEBOARD_TEST_SEED ?? 20011106), numRuns: 200 });
