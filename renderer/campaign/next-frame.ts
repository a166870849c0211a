/** Drawing a campaign with more entities than this is spread over several frames. */
export const MOST_ENTITIES_AT_ONCE = 1000;

const LONGEST_WAIT_MS = 100;

/** Resolves once a frame has been painted. A hidden window paints none, so the wait has a limit. */
export function afterFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
}
