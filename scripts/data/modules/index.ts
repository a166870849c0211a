import { slug } from '#shared/core/fold.ts';
import type { ScoreModule } from '#shared/score/module.ts';
import { sevenWonders } from './7-wonders.ts';
import { agricola } from './agricola.ts';
import { cascadia } from './cascadia.ts';
import { catan } from './catan.ts';
import { dominion } from './dominion.ts';
import { puertoRico } from './puerto-rico.ts';
import { scythe } from './scythe.ts';
import { stoneAge } from './stone-age.ts';
import { terraformingMars } from './terraforming-mars.ts';
import { castlesOfBurgundy } from './the-castles-of-burgundy.ts';
import { ticketToRide } from './ticket-to-ride.ts';
import { wingspan } from './wingspan.ts';

/** By the name of the file, which is also the id that the library gives the module. */
export const MODULES: Record<string, ScoreModule> = Object.fromEntries(
  [
    sevenWonders,
    agricola,
    cascadia,
    castlesOfBurgundy,
    catan,
    dominion,
    puertoRico,
    scythe,
    stoneAge,
    terraformingMars,
    ticketToRide,
    wingspan,
  ].map((module) => [slug(module.info.name), module]),
);
