const MOST_KEPT = 200_000;

/** A function of text that keeps its results, for work that is asked for again with every keystroke or sort. */
export function remembering(work: (text: string) => string): (text: string) => string {
  const results = new Map<string, string>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (results.size >= MOST_KEPT) results.clear();
      results.set(text, (result = work(text)));
    }
    return result;
  };
}
