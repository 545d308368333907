// The Pentathlon's event under a shift's rules.
import type { LevelData } from '../../core/GameRules';
import type { PentathlonEvent } from '../../core/PentathlonEvent';
import { Random } from '../../core/Random';
import type { RoutePlan } from '../routes/RoutePlan';
import type { TaxiInput } from '../TaxiInput';
import type { TaxiWorld } from '../TaxiWorld';
import { FRAMES_PER_SECOND, ROAD, TAXI } from '../tuning';
import { PickyMind } from './PickyMind';

const NAME = 'Cloudburst';
const SECONDS = 60;
const TARGET = 400;
const TRAFFIC_PERCENT = 50;
/** Each stretch has two people in it, one at each kerb, and only one of them has an umbrella. */
const STRETCHES = { count: 20, firstY: -300, everyPx: 1800, apartPx: 400, ridePx: 300 };

/** Every seed pays alike. What differs is which kerb the soaked ones are at. */
function levelFor(seed: number): LevelData {
  const random = new Random(seed);
  const { count, firstY, everyPx, apartPx, ridePx } = STRETCHES;
  const placements = Array.from({ length: count }, (_, stretch) => {
    const umbrellas = random.shuffled([true, false]);
    return random.shuffled(Object.values(ROAD.standsX)).map((x, place) => ({
      kind: 'passenger' as const,
      x,
      y: firstY - stretch * everyPx - place * apartPx,
      priority: 3 as const,
      endX: x,
      yDistance: ridePx,
      hasUmbrella: umbrellas[place] === true,
    }));
  }).flat();
  const startFrames = SECONDS * FRAMES_PER_SECOND;
  const content: RoutePlan = {
    id: null,
    scenery: 'downtown',
    goldSeconds: 0,
    terms: { targetCents: 100 * TARGET, startFrames, trafficPercent: TRAFFIC_PERCENT },
    layout: { taxi: TAXI.start, driver: TAXI.start, placements, showers: [[0, startFrames]] },
  };
  return { key: null, name: NAME, content };
}

export const CLOUDBURST: PentathlonEvent<TaxiWorld, TaxiInput> = {
  id: 'cloudburst',
  name: NAME,
  objective: 'Earn 400 in the rain. Anyone with no umbrella pays double.',
  seconds: SECONDS,
  mode: 'shift',
  rulesVersion: 1,
  levelFor,
  label: 'Pay',
  target: TARGET,
  countOf: ({ meter }) => Math.floor(meter.cents / 100),
  medals: { bronze: 40, silver: 24, gold: 21.5 },
  createMind: () => new PickyMind(),
};
