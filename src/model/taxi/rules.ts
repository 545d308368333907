import { digestOfPlaces } from '../core/digest';
import type { GameRules, LevelData } from '../core/GameRules';
import { AXIS, FLAG, inputOf, oneOf, orAbsent } from '../core/inputSchema';
import { plural } from '../core/plural';
import { Autopilot } from './Autopilot';
import { taxiBilling } from './billing';
import { PART_IDS } from './career/garage/parts';
import { GOALS } from './goals';
import { MEDALS } from './kinds';
import { routeOf } from './routes/routeOf';
import { routeReader } from './routes/routeReader';
import type { TaxiInput } from './TaxiInput';
import { TaxiWorld } from './TaxiWorld';

/** The model cannot read assets, so it is handed the route that a shift plays when none is chosen. */
export function createTaxiRules(firstRoute: LevelData): GameRules<TaxiWorld, TaxiInput> {
  return {
    ...taxiBilling,
    idleInput: { x: 0, y: 0 },
    inputSchema: inputOf({
      x: AXIS,
      y: AXIS,
      boost: orAbsent(FLAG),
      buy: orAbsent(oneOf(PART_IDS)),
      proceed: orAbsent(FLAG),
    }),
    goals: GOALS,
    levelReader: routeReader,

    defaultLevel: (mode) => (mode === 'shift' ? firstRoute : null),
    isHomeMade: ({ level }, { route }) => level !== null && route.id === null,
    createWorld: (setup) => new TaxiWorld(setup.seed, setup.mode, routeOf(setup), setup.rulesVersion),
    restoreWorld: (snapshot, setup) => TaxiWorld.restore(snapshot, routeOf(setup)),
    createAutopilot: () => new Autopilot(),
    randomInput: (random) => ({
      x: random.pick([-1, 0, 0, 1]),
      y: random.pick([-1, -1, 0, 0, 1]),
      ...random.pick([{}, {}, { boost: true }, { buy: random.pick(PART_IDS) }, { proceed: true }]),
    }),
    bestsOf: ({ medal, route }) =>
      medal === null || route.id === null ? {} : { [route.id]: MEDALS.indexOf(medal) + 1 },
    // The pose is 1 on foot.
    whereaboutsOf: ({ street: { player, driver } }) => ({
      ...player.position,
      place: 0,
      pose: Number(player === driver),
    }),
    milestones: { taxiDelivered: 'death' },
    digestOf: ({ street }) => [
      street.random.position,
      Math.round(street.taxi.health),
      ...[[street.taxi], street.cars, street.passengers].flatMap(digestOfPlaces),
    ],
    reachedIn: ({ street }) => plural(street.stats.fares, 'fare'),
    countsOf: ({ street: { stats } }) => ({
      Fares: stats.fares,
      'Close shaves': stats.closeShaves,
      'Enemies rammed': stats.enemiesRammed,
      'Taxis lost': stats.taxisLost,
    }),
  };
}
