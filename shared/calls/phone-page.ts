// All that passes between a phone and the host. A phone loads this file, so the schemas are in shared/phones.
import type { Display } from '../campaign/players/display.ts';
import type { PhoneSetup } from '../randomizer/setup/checklist.ts';
import type { Answer, Answers } from '../score/answers.ts';
import type { DecimalMark } from '../score/local-numbers.ts';
import type { ScoreModule } from '../score/module.ts';

/** docs/reference/phones.md lists these for users. */
export const PHONE_LIMITS = {
  phones: 16,
  /** Of those, how many may be waiting to be let in. */
  waiting: 4,
  connections: 128,
  bodyBytes: 20 * 1024,
  requestsPerSecond: 50,
  requestsAtOnce: 150,
  changesPerRequest: 10,
  answerLength: 200,
  nameLength: 40,
  rowLength: 60,
  pinDigits: 6,
  pinTries: 5,
} as const;

export interface PhoneSeat {
  seat: number;
  name: string;
  colour: number;
}

export interface PhoneSheet {
  kind: 'sheet';
  module: ScoreModule;
  expansions: string[];
  decimalMark: DecimalMark;
  totalsHidden: boolean;
  /** While the totals are hidden, only the phone's own seat has answers. */
  players: (PhoneSeat & { answers: Answers })[];
}

export interface PhoneStanding {
  name: string;
  colour: number | null;
  total: number | null;
  place: number | null;
}

export type PhoneContent =
  | PhoneSheet
  | { kind: 'result'; standings: PhoneStanding[] }
  | ({ kind: 'setup' } & PhoneSetup)
  | { kind: 'display'; display: Display };

/** What is shared, as one phone sees it. */
export interface PhoneShown {
  /** Names it, so that a change that was made for it is applied to nothing else. */
  about: string;
  title: string;
  content: PhoneContent;
  seat: number | null;
  takenSeats: number[];
  doneSeats: number[];
  ticked: string[];
}

export interface PhoneView {
  /** Sent back, it makes the host wait until there is something new. */
  stamp: string;
  isWaiting: boolean;
  /** The number of this phone's last change that `shown` has in it. */
  applied: number;
  /** The latest of its changes that were not taken. */
  refused: { number: number; reason: string }[];
  shown: PhoneShown | null;
}

export interface PhoneAnswer {
  kind: 'answer';
  seat: number;
  control: number;
  /** The start of the row's title, which tells whether the module has changed under the phone. */
  row: string;
  answer: Answer | null;
}

/** Each states a value and never a difference, so a later one for the same thing makes an earlier one needless. */
export type PhoneEdit =
  | PhoneAnswer
  | { kind: 'done'; seat: number; isDone: boolean }
  | { kind: 'tick'; id: string; isTicked: boolean };

/** A phone numbers its changes upwards, and the host applies no number twice. */
export type PhoneChange = PhoneEdit & { about: string; number: number };

/** What a tool's view on the phone is given. */
export interface PhoneViewProps<Kind extends PhoneContent['kind']> {
  shown: PhoneShown;
  content: Extract<PhoneContent, { kind: Kind }>;
  /** The phone's changes that `shown` does not have yet, oldest first. */
  pending: readonly PhoneEdit[];
  /** `words` tell the guest what it was, should it be refused. */
  onedit: (edit: PhoneEdit, words: string) => void;
  onsit: (seat: number | null) => void;
  pictureAddress: (digest: string) => string;
}
