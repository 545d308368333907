import type { CabSpec } from '../kinds';
import { STOCK_CAB } from '../tuning';

/** The three ways to make a cab pay: get there sooner, earn more by daring, or be paid more for the ride. */
export type Trade = 'speed' | 'nerve' | 'service';

export interface Part {
  readonly name: string;
  readonly description: string;
  readonly trade: Trade;
  readonly cents: number;
  /** Added to the cab's numbers. */
  readonly adds: Partial<CabSpec>;
}

function part(name: string, trade: Trade, dollars: number, adds: Part['adds'], description: string): Part {
  return { name, description, trade, cents: dollars * 100, adds };
}

export const PARTS = {
  turbo: part('Turbo', 'speed', 300, { topSpeed: 0.5 }, 'A higher top speed, boosting or not.'),
  gearbox: part('Gearbox', 'speed', 80, { acceleration: 0.07 }, 'Much quicker away from the kerb.'),
  tank: part(
    'Big Tank',
    'speed',
    140,
    { tankTicks: 90, shaveRefillTicks: 8 },
    'Holds more boost, and fills faster.',
  ),
  dynamo: part('Dynamo', 'speed', 240, { trickleTicks: 0.14 }, 'Boost refills by itself.'),
  tyres: part(
    'Rain Tyres',
    'speed',
    90,
    { wading: 1 },
    'Rain and floods neither slow you nor loosen your grip.',
  ),
  rack: part('Quick Rack', 'nerve', 70, { steering: 0.7 }, 'Sharper steering.'),
  mirrors: part('Wide Mirrors', 'nerve', 260, { shavePx: 6 }, 'A close shave counts from further away.'),
  stereo: part('Stereo', 'nerve', 280, { tipShare: 0.35 }, 'Every tip is 35% bigger.'),
  dice: part('Furry Dice', 'nerve', 150, { comboKept: 0.5 }, 'A crash takes only half of your combo.'),
  bullBar: part(
    'Bull Bar',
    'nerve',
    340,
    { ram: 1 },
    'While boosting, throw cars aside unharmed. Not buses or lorries.',
  ),
  brakes: part('Disc Brakes', 'service', 60, { braking: 0.09 }, 'Stop in two thirds of the distance.'),
  cage: part('Roll Cage', 'service', 110, { body: 3 }, 'Take three more crashes before the tow truck.'),
  seats: part('Plush Seats', 'service', 220, { patienceShare: 0.2 }, 'Passengers allow 20% more time.'),
  meter: part('Brass Meter', 'service', 320, { fareShare: 0.2 }, 'Every fare is 20% higher.'),
  feelers: part(
    'Kerb Feelers',
    'service',
    130,
    { neatShare: 1 },
    'A neat stop has twice the room, and pays double.',
  ),
} as const;

export type PartId = keyof typeof PARTS;

export const PART_IDS = Object.keys(PARTS) as PartId[];

export function specWith(parts: readonly PartId[]): CabSpec {
  const spec = { ...STOCK_CAB };
  for (const id of parts) {
    for (const [name, amount] of Object.entries(PARTS[id].adds)) spec[name as keyof CabSpec] += amount;
  }
  return spec;
}
