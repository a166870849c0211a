import type { Named } from '../names.ts';

/** One number of the statistics, which opens the plays behind it. */
export interface Figure {
  label: string;
  /** The number, as it is written. */
  text: string;
  note?: string;
  box?: Named['box'];
  open: () => void;
}

export interface Bar extends Figure {
  value: number;
  /** A paler stretch after the bar, such as the draws after the wins. */
  extra?: number;
  tone?: string;
  /** Says what it is in full, where the label is short or left out. */
  title?: string;
}
