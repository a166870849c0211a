/** A virtual list measures itself in one frame, and has its rows in the next. */
const FRAMES = 3;
/** A window that is out of sight has no frames. */
const LONGEST_WAIT_MS = 300;

/** Waits for a list's first rows to be on the screen, so that heavier work does not hold them up. */
export function painted(): Promise<void> {
  return new Promise((resolve) => {
    const after = (frames: number): unknown =>
      frames === 0 ? setTimeout(resolve) : requestAnimationFrame(() => after(frames - 1));
    after(FRAMES);
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
}
