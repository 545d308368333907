import { digestOfPlaces } from '../core/digest';
import type { GameRules } from '../core/GameRules';
import { AXIS, FLAG, inputOf, orAbsent, WHOLE_NUMBER } from '../core/inputSchema';
import { SEATS } from '../core/seats';
import { autopilotOf } from '../core/standIns/Mind';
import { rulesWithTurns } from '../core/turns/rulesWithTurns';
import { Autopilot } from './Autopilot';
import { galagaBilling } from './billing';
import { CAST } from './cast';
import { EVENTS } from './events/events';
import { IDLE_INPUT, type GalagaInput } from './GalagaInput';
import { GalagaWorld } from './GalagaWorld';
import { GOALS } from './goals';
import { LazyPlayer } from './mind/LazyPlayer';
import { SwarmMind } from './mind/SwarmMind';
import { Taste } from './mind/Taste';
import { GALAGA_TURNS } from './turns';
import { departureOf } from './voyage/Departure';
import { VOYAGE_GOALS } from './voyage/goals';
import { bestsOfVoyage } from './voyage/reached';

const rules: GameRules<GalagaWorld, GalagaInput> = {
  ...galagaBilling,
  goals: [...GOALS, ...VOYAGE_GOALS],
  idleInput: IDLE_INPUT,
  inputSchema: inputOf({ move: AXIS, fire: FLAG, bomb: FLAG, point: orAbsent(WHOLE_NUMBER) }),

  createWorld: ({ seed, mode, rulesVersion, options, level }) =>
    new GalagaWorld(seed, mode, 1, options.seats, {
      rulesVersion,
      difficulty: options.difficulty,
      crafts: SEATS.map(
        (seat) => CAST.characters.find(({ id }) => id === options.characters?.[seat])?.id ?? 'dart',
      ),
      departure: departureOf(level),
    }),
  restoreWorld: (snapshot) => GalagaWorld.restore(snapshot),
  createAutopilot(seat = 0) {
    const [arcade, voyage] = [new Autopilot(seat), autopilotOf(new SwarmMind(seat, new Taste(seat)))];
    return { decide: (world) => (world.voyage === null ? arcade : voyage).decide(world) };
  },
  createMind: ({ seed }, seat, habit) => new SwarmMind(seat, new Taste(seed, habit)),
  createLazyPlayer: (_setup, seat) => new LazyPlayer(seat),
  // Practice hands out modules and skips stages, so it meets no goal.
  isHomeMade: (_setup, { voyage }) => voyage?.departure.kind === 'practice',
  bestsOf: bestsOfVoyage,
  randomInput: (random) => ({
    move: random.integer(-8, 8) / 8,
    fire: random.chance(0.6),
    bomb: random.chance(0.03),
  }),
  pentathlonEvents: EVENTS,
  whereaboutsOf: ({ ship, level }) =>
    ship.isVisible ? { ...ship.position, place: level, pose: ship.hullCount } : null,
  milestones: { mothershipArrived: 'boss', shipDestroyed: 'death', shipCaptured: 'death' },
  digestOf: ({ field, ships }) => [
    field.random.position,
    ...ships.map(({ player }) => player.lives),
    field.mothership?.health ?? 0,
    ...[...ships.map((ship) => [ship]), field.fighters, field.enemyShots].flatMap(digestOfPlaces),
  ],
  countsOf: ({ field: { stats } }) => ({
    'Fighters downed': stats.fightersDestroyed,
    'Motherships sunk': stats.mothershipsSunk,
    'Perfect stages': stats.perfectStages,
    'Shots fired': stats.shots,
  }),
};

export const galagaRules = rulesWithTurns(rules, GALAGA_TURNS);
