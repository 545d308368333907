import { digestOfPlaces } from '../core/digest';
import type { GameRules } from '../core/GameRules';
import { AXIS, FLAG, inputOf } from '../core/inputSchema';
import { rulesWithTurns } from '../core/turns/rulesWithTurns';
import { Autopilot } from './Autopilot';
import { galagaBilling } from './billing';
import { IDLE_INPUT, type GalagaInput } from './GalagaInput';
import { GalagaWorld } from './GalagaWorld';
import { GOALS } from './goals';
import { GALAGA_TURNS } from './turns';

const rules: GameRules<GalagaWorld, GalagaInput> = {
  ...galagaBilling,
  goals: GOALS,
  idleInput: IDLE_INPUT,
  inputSchema: inputOf({ move: AXIS, fire: FLAG, bomb: FLAG }),

  createWorld: ({ seed, mode, options }) => new GalagaWorld(seed, mode, 1, options.seats),
  restoreWorld: (snapshot) => GalagaWorld.restore(snapshot),
  createAutopilot: (seat) => new Autopilot(seat),
  randomInput: (random) => ({
    move: random.integer(-8, 8) / 8,
    fire: random.chance(0.6),
    bomb: random.chance(0.03),
  }),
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
