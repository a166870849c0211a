import Circle from '@lucide/svelte/icons/circle';
import Image from '@lucide/svelte/icons/image';
import MapPin from '@lucide/svelte/icons/map-pin';
import MousePointer from '@lucide/svelte/icons/mouse-pointer-2';
import Pentagon from '@lucide/svelte/icons/pentagon';
import Rainbow from '@lucide/svelte/icons/rainbow';
import Route from '@lucide/svelte/icons/route';
import Slash from '@lucide/svelte/icons/slash';
import Square from '@lucide/svelte/icons/square';
import Type from '@lucide/svelte/icons/type';
import Users from '@lucide/svelte/icons/users';
import Waypoints from '@lucide/svelte/icons/waypoints';
import type { Shape } from '#shared/campaign/campaign.ts';
import type { Icon } from '../../ui/icon.ts';

export type Tool = 'select' | 'place' | 'route' | 'put' | Shape['kind'];

interface About {
  name: string;
  icon: Icon;
  hint: string;
  /** How many points complete it. */
  points: number;
}

const FINISH = 'Double-click or press Enter to finish.';

export const TOOLS: Record<Tool, About> = {
  select: { name: 'Select', icon: MousePointer, points: 0, hint: '' },
  place: { name: 'Add a place', icon: MapPin, points: 1, hint: 'Click the hex where the place is.' },
  route: { name: 'Add a route', icon: Route, points: 2, hint: 'Click one place, and then another.' },
  put: {
    name: 'Put someone somewhere',
    icon: Users,
    points: 1,
    hint: 'Choose who, and click where they are.',
  },
  line: { name: 'Line', icon: Slash, points: 2, hint: 'Drag from end to end.' },
  polyline: { name: 'Path', icon: Waypoints, points: Infinity, hint: `Click along the way. ${FINISH}` },
  box: {
    name: 'Box',
    icon: Square,
    points: 2,
    hint: 'Drag from corner to corner. Indoors, a box with a label is an area.',
  },
  circle: { name: 'Circle', icon: Circle, points: 2, hint: 'Drag from the middle to the edge.' },
  arc: {
    name: 'Arc',
    icon: Rainbow,
    points: 3,
    hint: 'Click its middle, its start, and then its end, anticlockwise.',
  },
  polygon: { name: 'Polygon', icon: Pentagon, points: Infinity, hint: `Click each corner. ${FINISH}` },
  text: { name: 'Text', icon: Type, points: 1, hint: 'Click where the text starts.' },
  picture: { name: 'Picture', icon: Image, points: 2, hint: 'Choose a picture, and drag out its frame.' },
};

export const COLOURS = [
  { value: '#2a2319', label: 'Ink' },
  { value: '#7a5a2e', label: 'Earth' },
  { value: '#9d3b1a', label: 'Red' },
  { value: '#3d6b35', label: 'Green' },
  { value: '#2f6690', label: 'Blue' },
  { value: '#5b4a86', label: 'Purple' },
];

export const FILLABLE: readonly Tool[] = ['box', 'circle', 'arc', 'polygon'];
