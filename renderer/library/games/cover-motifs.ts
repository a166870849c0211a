// The pictures on made covers, as SVG paths in a square of 100. The upper half is left to the title.

export type CoverShape = [colour: 'light' | 'far' | 'middle' | 'near', path: string];
type Next = () => number;

const LAYERS = ['far', 'middle', 'near'] as const;
const COLOURS = ['light', ...LAYERS] as const;

const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));
const anyColour = (next: Next): CoverShape[0] => COLOURS[Math.floor(next() * COLOURS.length)] ?? 'far';
const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const sun = (next: Next): CoverShape => ['light', circle(22 + next() * 56, 66, 12)];
const ground = (outline: string): string => `${outline}V100H-20z`;
const hill = (next: Next, y: number): string => {
  const lean = (next() - 0.5) * 16;
  return ground(`M-20 ${y}L0 ${y + lean}C35 ${y - 14 - lean} 60 ${y + 10} 100 ${y - lean}`);
};

function mountains(next: Next): CoverShape[] {
  const ridge = (y: number): string => {
    const start = -20 + next() * 14;
    return times(10, (i) => `L${start + i * 15} ${y + (i % 2 ? -3 - next() * 11 : next() * 5)}`).join('');
  };
  return [
    sun(next),
    ...LAYERS.map((colour, i): CoverShape => [colour, ground(`M-20 100${ridge(73 + i * 11)}`)]),
  ];
}

function waves(next: Next): CoverShape[] {
  const swell = (y: number): string => ground(`M${-next() * 20} ${y}${'q10 9 20 0'.repeat(6)}`);
  return [sun(next), ...LAYERS.map((colour, i): CoverShape => [colour, swell(69 + i * 9.5)])];
}

function forest(next: Next): CoverShape[] {
  const pines = times(6, (i) => {
    const size = 0.55 + next() * 0.6;
    const steps = [4, 10, -2, 0, 5, 11, -2, 0, 4, 11, -18, 0, 4, -11, -2, 0, 5, -11, -2, 0];
    return `M${4 + i * 18 + next() * 8} ${96 - 32 * size}l${steps.map((step) => step * size).join(' ')}z`;
  });
  return [
    sun(next),
    ['far', hill(next, 72)],
    ['middle', hill(next, 84)],
    ['near', `${pines.join('')}M0 94h100v6H0z`],
  ];
}

function town(next: Next): CoverShape[] {
  const roofs = (y: number): string =>
    times(9, () => {
      const top = `V${y - next() * 15}`;
      return top + (next() < 0.55 ? 'l6.5 -8 6.5 8' : 'h2.6v2.5h2.6v-2.5h2.6v2.5h2.6v-2.5h2.6');
    }).join('');
  return [
    sun(next),
    ...LAYERS.map((colour, i): CoverShape => [colour, ground(`M${-next() * 12} 100${roofs(79 + i * 11)}`)]),
  ];
}

function hexes(next: Next): CoverShape[] {
  return times(21, (i): CoverShape => {
    const row = Math.floor(i / 7);
    const [x, y] = [(i % 7) * 18 - (row % 2) * 9 - 4, 57 + row * 15.6];
    return [
      anyColour(next),
      row === 0 && next() < 0.4 ? '' : `M${x} ${y}l8.3 4.8v9.6l-8.3 4.8l-8.3 -4.8v-9.6z`,
    ];
  });
}

function tiles(next: Next): CoverShape[] {
  const cuts = [
    'h20a20 20 0 0 1 -20 20z',
    'h20v20a20 20 0 0 1 -20 -20z',
    'm10 0l10 10l-10 10l-10 -10z',
    'v20h20z',
  ];
  return times(10, (i): CoverShape[] => {
    const corner = `M${(i % 5) * 20} ${60 + Math.floor(i / 5) * 20}`;
    return [
      [i % 2 ? 'near' : 'middle', `${corner}h20v20h-20z`],
      [next() < 0.4 ? 'light' : 'far', corner + (cuts[Math.floor(next() * cuts.length)] ?? '')],
    ];
  }).flat();
}

function planets(next: Next): CoverShape[] {
  const x = 25 + next() * 50;
  const stars = times(14, () => circle(6 + next() * 88, 52 + next() * 34, 0.35 + next() * 0.55));
  return [
    ['light', stars.join('')],
    ['far', circle(x, 108, 40)],
    ['middle', circle(x + 9, 116, 40)],
    ['near', circle(x + 16, 128, 40)],
    ['light', circle(x < 50 ? 80 : 20, 65, 7)],
  ];
}

function sunrise(next: Next): CoverShape[] {
  const count = 7 + 2 * Math.floor(next() * 3);
  const tip = (turn: number): string =>
    `${50 - 44 * Math.cos(turn * Math.PI)} ${100 - 44 * Math.sin(turn * Math.PI)}`;
  const rays = times(count, (i) => `M50 100L${tip((i + 0.2) / count)}L${tip((i + 0.8) / count)}z`);
  return [
    ['near', circle(50, 100, 48)],
    ['far', rays.join('')],
    ['middle', circle(50, 100, 23)],
    ['light', circle(50, 100, 17)],
  ];
}

export const MOTIFS: ((next: Next) => CoverShape[])[] = [
  mountains,
  waves,
  forest,
  town,
  hexes,
  tiles,
  planets,
  sunrise,
];
