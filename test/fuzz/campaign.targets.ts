import { expect } from 'vitest';
import { readCampaignFile } from '#main/campaign/import.ts';
import { oddsOf } from '#shared/campaign/dice/odds.ts';
import { rollDice } from '#shared/campaign/dice/roll.ts';
import { renderHandout } from '#shared/campaign/handout/render.ts';
import { drawMap } from '#shared/campaign/map/draw.ts';
import { wholeView } from '#shared/campaign/map/view.ts';
import { BOOTY } from '#shared/campaign/notation/booty.ts';
import { DEVICE } from '#shared/campaign/notation/device.ts';
import { DICE } from '#shared/campaign/notation/dice.ts';
import { ENTITY } from '#shared/campaign/notation/entity.ts';
import { HASH } from '#shared/campaign/notation/hash.ts';
import { LOCATION } from '#shared/campaign/notation/location.ts';
import { MAGIC } from '#shared/campaign/notation/magic.ts';
import { MOMENT } from '#shared/campaign/notation/moment.ts';
import { MONEY, USUAL_RATES } from '#shared/campaign/notation/money.ts';
import { MOVEMENT } from '#shared/campaign/notation/movement.ts';
import { faultProblem, readNotation } from '#shared/campaign/notation/notation.ts';
import { displayOf } from '#shared/campaign/players/display.ts';
import { readRules } from '#shared/campaign/rules.ts';
import { linkFinder } from '#shared/campaign/tables/links.ts';
import { readPastedTable } from '#shared/campaign/tables/paste.ts';
import { expectedWorth, rollBooty } from '#shared/campaign/treasure/hoard.ts';
import { seededRandom } from '#shared/core/random.ts';
import { SAMPLE_XML, sampleCampaign } from '#test/shared/campaign/sample.ts';
import { source, textOf } from '#test/support/files.ts';

const campaign = sampleCampaign();
const random = seededRandom(1);

/** What was read can be put to use, and is written in a way that reads again. */
function notationTarget(notation, samples, use = () => undefined) {
  const run = (bytes) => {
    const { value, fault } = readNotation(notation, textOf(bytes));
    if (fault) return { value, problems: [faultProblem(notation, fault)] };
    const written = notation.write(value);
    if (written.length < 100_000) expect(readNotation(notation, written).fault).toBeNull();
    use(value);
    return { value, problems: [] };
  };
  return [notation.name, { samples: [...notation.example.split(' or '), ...samples], run }];
}

export default {
  ...Object.fromEntries([
    notationTarget(DICE, ['2d4x10+3', '4d6kh3-%d', '(4d6dl1+3d6!)*d4/2-4dF'], (dice) => [
      rollDice(dice, random),
      oddsOf(dice),
    ]),
    notationTarget(BOOTY, ['(d4-1)misc:plate:(2d6kl1)ep possession:3'], (booty) => [
      rollBooty(booty, random),
      expectedWorth(booty, USUAL_RATES),
    ]),
    notationTarget(ENTITY, [
      'pc:/3/3,1,2/M/60,72/Caric',
      'p:/3/Kettle/in:/4,5,0,0,0/1,1,3,/1.57,100,0,0,0',
      'v:/3/0/0/a/B',
    ]),
    notationTarget(LOCATION, ['out:/4,5,1,2,3', 'in:/4,5,0,0,0,Inn/105;Inn;2;204;Bed/1.57,100,0,0,0']),
    notationTarget(MAGIC, [
      '[time]=1-2-3-4:5:6 [caster]=d:/1/2/S/1,1/Wand [affected]=v:/3/0/0/a/B\\nv:/3/0/0/a/C',
    ]),
    ...[DEVICE, HASH, MOMENT, MONEY, MOVEMENT].map((notation) => notationTarget(notation, [])),
  ]),
  'a template': {
    samples: campaign.handouts.map(({ template }) => template),
    run: (bytes) => renderHandout(campaign, { ...campaign.handouts[0], template: textOf(bytes) }),
  },
  'a pasted table': {
    samples: [
      'On the road (2d6)\n2-4 2d4+1 fen wolves\n5. Nothing\n6–11\tThe wolves’ den\n12+ In the reeds\n',
      'Weather:\n3x Rain\n- Fog (x2)\n| Sun |\n',
    ],
    run: (bytes) => {
      const reading = readPastedTable(textOf(bytes));
      if (reading.value?.dice) expect(readNotation(DICE, reading.value.dice).fault).toBeNull();
      for (const { text } of reading.value?.rows ?? []) linkFinder(campaign)(text);
      return reading;
    },
  },
  'house rules': {
    samples: [
      '; Ours\n[Time]\nRoundSeconds = 10 ; slow\nMonths="a,b,c,d,e,f,g,h,i,j,k,l"\n[Money]\nStandard=dollar\n',
    ],
    run: (bytes) => readRules(textOf(bytes)),
  },
  'a campaign': {
    samples: [SAMPLE_XML],
    run: (bytes) => {
      const reading = readCampaignFile(source(bytes));
      const read = reading.value;
      if (!read) return reading;
      displayOf(read);
      drawMap(read, wholeView(read, { placeId: null, level: 0 }, 800, 600));
      renderHandout(read, campaign.handouts[1]);
      return reading;
    },
  },
};
