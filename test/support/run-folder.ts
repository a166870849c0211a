// A folder that lasts for one run of the tests, for what they build once and share.
import { scratchDir } from './files.ts';

export default function setUp() {
  let remove;
  process.env.SIDEBOARD_TEST_RUN_DIR = scratchDir((removal) => (remove = removal));
  return remove;
}
