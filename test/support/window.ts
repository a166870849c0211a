import { dispatch } from '#main/core/dispatch.ts';
import { UNWATCHED } from '#main/core/job.ts';
import { FEATURES } from '#main/features.ts';
import { LOOPBACK_ONLY } from './loopback.ts';

Object.assign(process.env, LOOPBACK_ONLY);

/** Makes calls as a window does. */
export function actAsWindow(context) {
  /** Stands for the person at the desk: what they pick in a dialog, and what they were shown. */
  const desk = { picks: null, shown: [], told: [], recent: [], printed: [] };
  const platform = {
    chooseFiles: async () => [desk.picks],
    chooseFolder: async () => desk.picks,
    chooseSavePath: async () => desk.picks,
    requireChosen: () => undefined,
    print: async (html) => desk.printed.push(html),
    show: ({ route }) => desk.shown.push(route),
    tell: (event) => desk.told.push(event),
    announce: (event) => desk.told.push(event),
    onLastWindowClosed: (listener) => (desk.closeLastWindow = listener),
    watchFile: () => undefined,
    reloadWindows: () => undefined,
    noteRecentFile: (file) => desk.recent.push(file),
    runInBackground: (job, input) => job.run(context, input, UNWATCHED),
    readInBackground: (job, input) => job.run(context, input, UNWATCHED),
  };

  return {
    desk,
    call: (name, input = {}) => dispatch(FEATURES, name, input, { ...context, platform }),
  };
}
