/** A window that is out of sight paints nothing, so the wait for each frame has a limit. */
const LONGEST_WAIT_MS = 100;

/** A virtual list measures itself in one frame, and has its rows in the next. */
export const FRAMES_TO_FILL_A_LIST = 3;

/** Resolves once so many frames have been painted, so that heavier work does not hold them up. */
export function afterFrames(count = 1): Promise<void> {
  return new Promise((resolve) => {
    const after = (frames: number): unknown =>
      frames === 0
        ? scheduler.postTask(resolve, { priority: 'background' })
        : requestAnimationFrame(() => after(frames - 1));
    after(count);
    setTimeout(resolve, count * LONGEST_WAIT_MS);
  });
}
