import * as z from 'zod';
import { freshSeed } from '#shared/core/random.ts';
import { cliCommand, wholeNumber } from '../core/cli-command.ts';

// The work is loaded on use, because every command line loads this module for its help.
export const commands = [
  cliCommand({
    usage: 'roll <dice>',
    summary: 'roll dice, such as 2d6+3',
    options: { '--count <n>': 'how many times', '--seed <n>': 'the same seed gives the same rolls' },
    input: z.object({
      dice: z.string(),
      count: wholeNumber(1, 1_000_000).default(1),
      seed: wholeNumber(0, 2 ** 32 - 1).default(freshSeed),
    }),
    run: async ({ dice, count, seed }) => (await import('./value-reports.ts')).rollReport(dice, count, seed),
  }),

  cliCommand({
    usage: 'odds <dice>',
    summary: 'work out the chance of every total',
    input: z.object({ dice: z.string() }),
    run: async ({ dice }) => (await import('./value-reports.ts')).oddsReport(dice),
  }),

  cliCommand({
    usage: 'value <type> <text>',
    summary: 'read one of a campaign’s notations, and write it back',
    input: z.object({ type: z.string(), text: z.string() }),
    run: async ({ type, text }) => (await import('./value-reports.ts')).valueReport(type, text),
  }),

  cliCommand({
    usage: 'render <template> [out]',
    summary: 'fill a handout or a .tpl file from a campaign, as HTML',
    options: {
      '--campaign <campaign>': 'an id or a file; the one opened last if left out',
      '--param <pair>...': 'NAME=VALUE, for the template',
    },
    input: z.object({
      template: z.string(),
      out: z.string().optional(),
      campaign: z.string().optional(),
      param: z.array(z.string()).default([]),
    }),
    run: async (input, { store }) => (await import('./campaign-reports.ts')).renderReport(store, input),
  }),

  cliCommand({
    usage: 'rules <source>',
    summary: 'list the house rules of a campaign or an INI file',
    input: z.object({ source: z.string() }),
    run: async ({ source }, { store }) => (await import('./campaign-reports.ts')).rulesReport(store, source),
  }),
];
