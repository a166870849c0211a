import { test } from 'vitest';
import { FROM_SOURCE } from './driver.ts';
import { doTheMainJob } from './main-job.ts';

test('the main job, from source', () => doTheMainJob(FROM_SOURCE));
