// What a campaign is made of. Values that have a notation are kept in it. Windows import only the types.
import * as z from 'zod';
import { formatProblem, hasErrors } from '../core/problem.ts';
import type { XmlRecord } from './file/records.ts';
import { safeLink } from './map/image.ts';
import { BOOTY } from './notation/booty.ts';
import { DEVICE } from './notation/device.ts';
import { DICE } from './notation/dice.ts';
import { ENTITY_KINDS, MOST_HP, SIZES } from './notation/entity.ts';
import { HASH } from './notation/hash.ts';
import { LOCATION } from './notation/location.ts';
import { MAGIC_KEYS } from './notation/magic.ts';
import { MOMENT } from './notation/moment.ts';
import { MONEY } from './notation/money.ts';
import { MODES, MOVEMENT } from './notation/movement.ts';
import { faultProblem, readNotation, type SomeNotation } from './notation/notation.ts';
import { PICTURE_TYPES } from './pictures.ts';
import { readRules } from './rules.ts';
import { isSettled } from './treasure/hoard.ts';

/** Only text that an XML file gives back as it was. */
const tidy = (typed: string): string =>
  typed
    .toWellFormed()
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\ufffe\uffff]/gu, '')
    .normalize('NFC')
    .trim();

const text = z.string().overwrite(tidy).max(1_000_000, 'The limit is 1,000,000 characters.');
const line = text.overwrite((typed) => typed.replace(/\s+/g, ' ')).max(500, 'The limit is 500 characters.');
const name = line.min(1, 'It cannot be empty.');
const whole = z.int().min(0).max(999_999_999_999);
const coordinate = z.number().min(-1e6).max(1e6);
const level = z.int().min(-9999).max(9999).default(0);
const flag = z.boolean().default(false);
const reference = whole.nullable().default(null);
const references = z.array(whole).default([]);
const total = z.int().nullable().default(null);

function written(notation: SomeNotation): z.ZodString {
  return text.superRefine((typed, context) => {
    const { fault } = readNotation(notation, typed);
    if (fault) context.addIssue(faultProblem(notation, fault).message);
  });
}

const settledBooty = written(BOOTY).refine(
  (typed) => isSettled(readNotation(BOOTY, typed).value ?? []),
  'It must have no dice left in it.',
);

/** `unknown` holds what a file had that we do not know, to be written back. */
const record = z.object({ id: whole, unknown: z.custom<Omit<XmlRecord, 'type' | 'id'>>().optional() });

export const SETTING = record.extend({
  name,
  clock: written(MOMENT).default('1-0-0-8:0:0'),
  rules: text
    .superRefine((ini, context) => {
      const { problems } = readRules(ini);
      if (hasErrors(problems))
        context.addIssue(
          problems
            .filter((one) => hasErrors([one]))
            .map(formatProblem)
            .join(' '),
        );
    })
    .default(''),
  /** Zero between encounters. */
  round: whole.default(0),
  turnId: reference,
  /** Who has had a turn in this round, or has it now. Empty for all down to that one in the order. */
  hadTurnIds: references,
});

export const RECORDS = {
  groups: record.extend({ name }),
  entities: record.extend({
    kind: z.enum(ENTITY_KINDS),
    name,
    /** The id in its notation. Monsters of one sort share it. */
    number: whole.default(0),
    groupId: reference,
    size: z.enum(SIZES).default('M'),
    hp: z.int().min(-MOST_HP).max(MOST_HP).default(0),
    maxHp: z.int().min(0).max(MOST_HP).default(0),
    initiativeDice: written(DICE).default('d20'),
    /** Null unless it is in the encounter. */
    initiative: z.int().nullable().default(null),
    movement: written(MOVEMENT).default(''),
    location: written(LOCATION).nullable().default(null),
    fields: written(HASH).default(''),
    notes: text.default(''),
    secret: flag,
  }),
  effects: record.extend({
    name,
    number: whole.default(0),
    source: line.default(''),
    states: line.default(''),
    casterId: reference,
    affectedIds: references,
    begins: written(MOMENT),
    /** Null for one that does not end. */
    seconds: whole.nullable().default(null),
    changes: written(HASH)
      .refine(
        (typed) =>
          !readNotation(HASH, typed).value?.some(([key]) =>
            MAGIC_KEYS.some((own) => own === key.toLowerCase()),
          ),
        `An effect’s notation has its own use for the keys ${MAGIC_KEYS.join(', ')}.`,
      )
      .default(''),
    secret: flag,
  }),
  hoards: record.extend({
    name,
    booty: written(BOOTY).default(''),
    /** What was rolled and has not been handed out. Null before the roll. */
    found: settledBooty.nullable().default(null),
    secret: flag,
  }),
  purses: record.extend({
    name,
    ownerId: reference,
    money: written(MONEY),
    goods: settledBooty.default(''),
    secret: flag,
  }),
  ledger: record.extend({
    at: written(MOMENT),
    purse: name,
    text,
    standard: z.enum(['gold', 'dollar']),
    /** In smallest units, and negative when spent. */
    amount: z.int(),
    purseId: reference,
    /** These three are what the text names. */
    otherPurseId: reference,
    hoardId: reference,
    entityIds: references,
    /** What the players read instead, once a secret that the text names has been removed. */
    playersText: text.nullable().default(null),
    secret: flag,
  }),
  journal: record.extend({
    at: written(MOMENT),
    text,
    /** What the text names, in an entry that the desk wrote. */
    placeIds: references,
    entityIds: references,
    secret: flag,
  }),
  places: record.extend({
    name,
    x: coordinate,
    y: coordinate,
    notes: text.default(''),
    visited: flag,
    secret: flag,
  }),
  routes: record.extend({
    fromId: whole,
    toId: whole,
    mode: z.enum(MODES).default('onland'),
    /** Null for as far as it is on the map. */
    miles: z.number().min(0).max(1e6).nullable().default(null),
    /** That of a ferry or the like, which takes the place of the party's own. */
    speed: z.number().min(0.01).max(1e6).nullable().default(null),
    secret: flag,
  }),
  shapes: record.extend({
    /** The place on whose floor plan it is, or null on the hex map. */
    placeId: reference,
    level,
    kind: z.enum(['box', 'line', 'circle', 'arc', 'polygon', 'polyline', 'text', 'picture']),
    /** x and y in turn. */
    points: z
      .array(coordinate)
      .min(2)
      .max(20_000)
      .refine(({ length }) => length % 2 === 0, 'Each x needs a y.'),
    colour: line
      .regex(/^(#[\da-f]{3}|#[\da-f]{6}|[a-z]+)$/i, 'It must be a colour such as #9d3b1a.')
      .default('black'),
    fill: flag,
    text: line.default(''),
    link: line
      .refine((link) => !link || safeLink(link), 'A link starts with https://, http://, mailto: or #.')
      .default(''),
    pictureId: reference,
    secret: flag,
  }),
  /** Arana's ImageLib. The bytes are kept apart, under their digest. */
  pictures: record.extend({
    name,
    category: line.default(''),
    type: z.enum(PICTURE_TYPES),
    width: whole.min(1),
    height: whole.min(1),
    bytes: whole,
    digest: z.string(),
  }),
  handouts: record.extend({ name, template: text.default(''), params: written(HASH).default('') }),
  savedRolls: record.extend({ name, dice: written(DICE) }),
  rolls: record.extend({
    name: line.default(''),
    dice: written(DICE),
    total: z.int(),
    faces: z.array(z.int()).default([]),
  }),
  rollTables: record.extend({
    name,
    /** Null where the rows are drawn by their weights. */
    dice: written(DICE).nullable().default(null),
    /** The last roll, with a line for each table that it went through. */
    result: text.nullable().default(null),
    /** What its dice came to in that roll. */
    resultTotal: total,
    /** A monster's id stands here once for each that waits for its encounter. */
    resultMonsterIds: references,
    resultHoardIds: references,
  }),
  tableRows: record.extend({
    tableId: whole,
    /** The totals of the table's dice that lead here. */
    low: total,
    high: total,
    weight: z.int().min(0).max(999_999).default(1),
    text: text.overwrite((typed) => typed.replace(/\s+/g, ' ')).default(''),
    /** The monster of which `count` copies appear. */
    monsterId: reference,
    count: written(DICE).default('1'),
    hoardId: reference,
    nextTableId: reference,
  }),
  /** What the desk has sent to the players' display. */
  messages: record.extend({ from: written(DEVICE), to: written(DEVICE), content: written(HASH) }),
};
