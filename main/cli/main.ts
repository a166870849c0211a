import { runCli } from './run.ts';

// In the package, Electron's own reading of the archive warns of a deprecation on standard error.
process.noDeprecation = true;

// A reader that has seen enough, such as `head`, closes the pipe. That is no fault of ours.
process.stdout.on('error', () => undefined);

void runCli(process.argv.slice(2), {
  out: (text) => process.stdout.write(text),
  err: (text) => process.stderr.write(text),
}).then((code) => {
  // Not `process.exit`, which cuts piped output short.
  process.exitCode = code;
});
