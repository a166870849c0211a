import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyCampaign, KINDS } from '#shared/campaign/campaign.ts';
import { renderHandout } from '#shared/campaign/handout/render.ts';
import { locationAt } from '#shared/campaign/map/whereabouts.ts';
import { displayOf } from '#shared/campaign/players/display.ts';
import { forPlayers } from '#shared/campaign/players/projection.ts';
import { RECORDS, SETTING } from '#shared/campaign/schema.ts';
import { seededRandom } from '#shared/core/random.ts';
import { sampleCampaign } from './sample.ts';

const TREASURE_REPORT = sampleCampaign().handouts[1];
const AT = '1-0-0-8:0:0';
const IDS = [1, 2, 3, 4, 5];
const MEMBER =
  'name kind group size hp maxHp initiative speeds where notes effects purse purse.coins purse.goods';
const PARTS = {
  ...Object.fromEntries(
    'party characters monsters devices phenomena vendors order'.split(' ').map((list) => [list, MEMBER]),
  ),
  effects: 'name source states caster status',
  purses: 'name coins worth goods',
  hoards: 'name rolled items worth',
  ledger: 'when purse text amount',
  journal: 'when text',
  places: 'name notes visited present',
};

/** It prints all that a template can reach. */
const EVERYTHING = [
  'paragraph $wealth $round\nmap\nfor x in characters\nfor f in x.fields\nitem f.name f.value\nend\nend',
  ...Object.entries(PARTS).map(
    ([list, parts]) => `for x in ${list}\nrow ${parts.replace(/\S+/g, 'x.$&')}\nend`,
  ),
].join('\n');

/**
 * A random campaign. `openSeed` decides which records are secret and all that is not; `secretSeed` decides all that is.
 * Every secret text has “hush” in it.
 */
function randomCampaign(openSeed, secretSeed) {
  const [open, secret] = [openSeed, secretSeed].map((seed, index) => {
    const random = seededRandom(seed);
    const number = (limit = 50) => random.below(limit);
    return {
      number,
      flip: () => number(3) === 0,
      pick: (items) => items[number(items.length)],
      word: () => `${index ? 'hush' : 'word'}${number(1e6)}`,
    };
  });
  const campaign = emptyCampaign(SETTING.parse({ id: 1, name: 'Random', round: 1, turnId: open.pick(IDS) }));
  const hidden = new Set();
  const isHidden = (kind, id) => hidden.has(`${kind} ${id}`);
  const nameOf = (kind, id) => campaign[kind][id - 1].name;
  /** `hangs` says that it is secret through another record, whatever its own mark says. */
  const add = (kind, fieldsFrom, hangs = false) => {
    const [id, isMarked] = [campaign[kind].length + 1, open.flip()];
    if (isMarked || hangs) hidden.add(`${kind} ${id}`);
    const fields = fieldsFrom(isMarked || hangs ? secret : open, id);
    campaign[kind].push(RECORDS[kind].parse({ id, secret: isMarked, ...fields }));
  };
  const booty = (from) => `${from.number()}gp gem:${from.number()}gp possession:${from.pick(IDS)}`;

  campaign.groups.push({ id: 1, name: 'The party' }, { id: 2, name: secret.word() });
  for (let made = 0; made < IDS.length; made++)
    add('places', (from) => ({
      name: from.word(),
      notes: from.word(),
      x: from.number(9),
      y: from.number(9),
    }));
  for (const placeId of IDS) {
    // Each place has two rooms side by side, each with a text in it.
    for (const left of [0, 10]) {
      const hangs = isHidden('places', placeId);
      add(
        'shapes',
        (from) => ({
          placeId,
          kind: 'box',
          text: from.word(),
          points: [left, 0, left + 8, 8 + from.number(5)],
        }),
        hangs,
      );
      const isInSecretRoom = isHidden('shapes', campaign.shapes.length);
      add(
        'shapes',
        (from) => ({ placeId, kind: 'text', text: from.word(), points: [left + from.number(8), 1] }),
        isInSecretRoom,
      );
    }
    add('shapes', (from) => ({
      kind: 'circle',
      points: [0, 0, from.number(9), 1],
      link: `#place-${placeId}`,
    }));
    const [fromId, toId] = [open.pick(IDS), open.pick(IDS)];
    add(
      'routes',
      (from) => ({ fromId, toId, miles: from.number() }),
      isHidden('places', fromId) || isHidden('places', toId),
    );
  }
  const whereabouts = (from) => {
    const place = from.pick(campaign.places);
    const room = from.pick([
      undefined,
      ...campaign.shapes.filter(({ placeId, kind }) => placeId === place.id && kind === 'box'),
    ]);
    const [hasSpot, hasArea] = from.pick([
      [true, true],
      [true, false],
      [false, true],
    ]);
    const y = (room && isHidden('shapes', room.id) ? secret : from).number(8);
    return locationAt(
      place,
      room && {
        level: 0,
        area: hasArea ? room.text : '',
        spot: hasSpot ? { x: room.points[0] + 2, y } : undefined,
      },
    );
  };
  for (let made = 0; made < IDS.length; made++)
    add('entities', (from, id) => ({
      kind: from.pick(['pc', 'pc', 'monster', 'device', 'device', 'vendor']),
      name: from.word(),
      number: id,
      groupId: from === secret ? from.pick([1, 2]) : 1,
      hp: from.number(),
      maxHp: from.number(),
      initiative: from.number(),
      fields: `[Armour]=${from.number()}`,
      notes: from.word(),
      location: whereabouts(from),
    }));
  for (let made = 0; made < IDS.length; made++) {
    const [casterId, affectedIds, ownerId] = [
      open.pick(IDS),
      IDS.filter(open.flip),
      open.pick([null, ...IDS]),
    ];
    const isOnSecrets = (affectedIds.length > 0 ? affectedIds : [casterId]).every((id) =>
      isHidden('entities', id),
    );
    add(
      'effects',
      (from) => ({
        name: from.word(),
        casterId,
        affectedIds,
        begins: AT,
        changes: `[Armour]=+${from.number()}`,
      }),
      isOnSecrets,
    );
    add('hoards', (from) => ({
      name: from.word(),
      booty: booty(from),
      found: from.flip() ? null : booty(from),
    }));
    add(
      'purses',
      (from) => ({ name: from.word(), ownerId, money: `gp:0,0,0,${from.number()},0`, goods: booty(from) }),
      isHidden('entities', ownerId),
    );
  }
  for (let made = 0; made < IDS.length; made++) {
    const [purseId, otherId, deviceId, isShare] = [
      open.pick(IDS),
      open.pick(IDS),
      open.pick(IDS),
      open.flip(),
    ];
    const reason = isShare
      ? {
          text: `Share of ${nameOf('hoards', otherId)}, with ${nameOf('entities', deviceId)}`,
          hoardId: otherId,
          entityIds: [deviceId],
        }
      : { text: `From ${nameOf('purses', otherId)}`, otherPurseId: otherId };
    const line = { at: AT, purseId, purse: nameOf('purses', purseId), standard: 'gold', ...reason };
    add('ledger', (from) => ({ ...line, amount: from.number() }), isHidden('purses', purseId));
    add(
      'journal',
      (from) => ({ at: AT, text: from.word() + nameOf('places', otherId), placeIds: [otherId] }),
      isHidden('places', otherId),
    );
  }

  const sent = (region, content, from = 'dm:/1/0/console') => ({
    from,
    to: `pc:/0/1/console/${region}`,
    content,
  });
  const speakerId = open.pick(IDS);
  const view = '[x]=5 [y]=5 [scale]=20 [width]=800 [height]=600';
  const rest = {
    handouts: [
      { name: 'All', template: EVERYTHING },
      { name: secret.word(), template: `text "${secret.word()}"` },
    ],
    savedRolls: [{ name: secret.word(), dice: 'd6' }],
    rollTables: [{ name: secret.word(), result: secret.word() }],
    messages: [
      sent('order', '[shown]=true'),
      sent('stage', open.pick(['[handout]=1', view, `${view} [placeId]=${open.pick(IDS)}`])),
      sent('chat', `[text]=Hello [name]=${nameOf('entities', speakerId)}`, `pc:/1/${speakerId}/console`),
    ],
  };
  for (const [kind, records] of Object.entries(rest))
    campaign[kind] = records.map((fields, index) => RECORDS[kind].parse({ id: index + 1, ...fields }));
  return campaign;
}

function allThatPlayersGet(campaign) {
  const handouts = [campaign.handouts[0], TREASURE_REPORT].map((handout) => renderHandout(campaign, handout));
  expect(handouts.flatMap(({ problems }) => problems)).toEqual([]);
  return { projection: forPlayers(campaign), display: displayOf(campaign), handouts };
}

test('change anything secret in a random campaign, and nothing that the players get differs', () => {
  const property = fc.property(fc.nat(), fc.nat(), fc.nat(), (openSeed, one, another) => {
    fc.pre(one !== another);
    const [first, second] = [randomCampaign(openSeed, one), randomCampaign(openSeed, another)];
    const seen = allThatPlayersGet(first);
    expect(first).not.toEqual(second);
    expect(seen).toEqual(allThatPlayersGet(second));
    expect(JSON.stringify(seen)).not.toContain('hush');
    expect(JSON.parse(JSON.stringify(seen))).toStrictEqual(seen);
  });
  fc.assert(property, { numRuns: 200 });
});

test('all that is not secret does reach the players, and the campaign itself is left alone', () => {
  const property = fc.property(fc.nat(), (seed) => {
    const campaign = randomCampaign(seed, 1);
    const before = structuredClone(campaign);
    const printed = JSON.stringify(renderHandout(campaign, campaign.handouts[0]));
    const names = KINDS.flatMap((kind) => campaign[kind].map(({ name }) => name)).filter((name) =>
      name?.startsWith('word'),
    );
    expect(names.filter((name) => !printed.includes(name))).toEqual([]);
    expect(campaign).toEqual(before);
  });
  fc.assert(property, { numRuns: 50 });
});
