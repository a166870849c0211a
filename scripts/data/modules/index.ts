import { slug } from '#shared/core/fold.ts';
import type { ScoreModule } from '#shared/score/module.ts';
import { sevenWonders } from './7-wonders.ts';
import { sevenWondersDuel } from './7-wonders-duel.ts';
import { feastForOdin } from './a-feast-for-odin.ts';
import { agricola } from './agricola.ts';
import { arkNova } from './ark-nova.ts';
import { azul } from './azul.ts';
import { brassBirmingham } from './brass-birmingham.ts';
import { carcassonne } from './carcassonne.ts';
import { cascadia } from './cascadia.ts';
import { catan } from './catan.ts';
import { caverna } from './caverna.ts';
import { concordia } from './concordia.ts';
import { dominion } from './dominion.ts';
import { everdell } from './everdell.ts';
import { greatWesternTrail } from './great-western-trail.ts';
import { harmonies } from './harmonies.ts';
import { kingdomino } from './kingdomino.ts';
import { lostCities } from './lost-cities.ts';
import { lostRuinsOfArnak } from './lost-ruins-of-arnak.ts';
import { puertoRico } from './puerto-rico.ts';
import { qwixx } from './qwixx.ts';
import { sagrada } from './sagrada.ts';
import { scythe } from './scythe.ts';
import { skullKing } from './skull-king.ts';
import { stoneAge } from './stone-age.ts';
import { sushiGo } from './sushi-go.ts';
import { terraformingMars } from './terraforming-mars.ts';
import { castlesOfBurgundy } from './the-castles-of-burgundy.ts';
import { ticketToRide } from './ticket-to-ride.ts';
import { viticulture } from './viticulture.ts';
import { wingspan } from './wingspan.ts';
import { yahtzee } from './yahtzee.ts';

/** By the name of the file, which is also the id that the library gives the module. */
export const MODULES: Record<string, ScoreModule> = Object.fromEntries(
  [
    sevenWonders,
    sevenWondersDuel,
    feastForOdin,
    agricola,
    arkNova,
    azul,
    brassBirmingham,
    carcassonne,
    cascadia,
    catan,
    caverna,
    concordia,
    dominion,
    everdell,
    greatWesternTrail,
    harmonies,
    kingdomino,
    lostCities,
    lostRuinsOfArnak,
    puertoRico,
    qwixx,
    sagrada,
    scythe,
    skullKing,
    stoneAge,
    sushiGo,
    terraformingMars,
    castlesOfBurgundy,
    ticketToRide,
    viticulture,
    wingspan,
    yahtzee,
  ].map((module) => [slug(module.info.name), module]),
);
