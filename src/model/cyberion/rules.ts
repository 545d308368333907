import type { GameRules, LevelData } from '../core/GameRules';
import { exactly, inputOf, oneOf, orAbsent, orNull, WHOLE_NUMBER } from '../core/inputSchema';
import { plural } from '../core/plural';
import type { Random } from '../core/Random';
import { Autopilot } from './Autopilot';
import { cyberionBilling } from './billing';
import { DIRECTIONS } from './compass';
import { VERBS, type Command, type CyberionInput } from './CyberionInput';
import { CyberionWorld } from './CyberionWorld';
import { EVENTS } from './events/events';
import { adventureOf } from './files/adventureOf';
import type { AdventureReader } from './files/AdventureReader';
import { tablesFromCsv, type CsvTexts } from './files/tablesFromCsv';
import { GOALS } from './goals';
import { statsOf } from './stats';
import { whereaboutsOf } from './whereaboutsOf';

/** What is shipped with the game. The engine holds no story, so it is handed one. */
export interface Shipped {
  readonly title: string;
  readonly tables: CsvTexts;
  /** The story's own pictures as data URLs, by path without `.png`. */
  readonly pictures: Readonly<Record<string, string>>;
  /** It knows the pictures that any adventure may use. */
  readonly reader: AdventureReader;
}

const HIGHEST_RANDOM_TARGET = 40;

export function createCyberionRules(shipped: Shipped): GameRules<CyberionWorld, CyberionInput> {
  let story: LevelData | undefined;
  const defaultLevel = (): LevelData =>
    (story ??= {
      key: null,
      name: shipped.title,
      content: { tables: tablesFromCsv(shipped.tables), pictures: shipped.pictures },
    });

  return {
    ...cyberionBilling,
    idleInput: { command: null },
    inputSchema: inputOf({
      command: orNull(
        exactly<Command>({ verb: oneOf(VERBS), target: orAbsent(WHOLE_NUMBER), on: orAbsent(WHOLE_NUMBER) }),
      ),
    }),
    goals: GOALS,
    pentathlonEvents: EVENTS,
    levelReader: shipped.reader,

    defaultLevel,
    isHomeMade: ({ level }) => level !== null && level.key !== null,
    createWorld: ({ seed, level }) => new CyberionWorld(adventureOf(level ?? defaultLevel()), seed),
    restoreWorld: (snapshot, { level }) =>
      CyberionWorld.restore(snapshot, adventureOf(level ?? defaultLevel())),
    createAutopilot: () => new Autopilot(),
    randomInput: (random) => ({ command: randomCommand(random) }),
    milestones: { fightBegan: 'boss', heroFell: 'death' },
    digestOf: ({ random, journey: { scene, hero } }) => [
      random.position,
      scene.id,
      hero.energy,
      hero.inventory.length,
    ],
    whereaboutsOf,
    reachedIn: ({ journey }) => plural(journey.scenesFound, 'scene'),
    countsOf({ journey }) {
      const { scenes, trades, hostilesBeaten } = statsOf(journey);
      return { 'Scenes found': scenes, Trades: trades, 'Fights won': hostilesBeaten };
    },
  };
}

/** Mostly walking and the left action, or it would seldom leave the first scene. */
function randomCommand(random: Random): Command {
  if (random.chance(0.45)) return { verb: random.pick(DIRECTIONS) };
  if (random.chance(0.6)) return { verb: random.chance(0.6) ? 'leftAction' : 'rightAction' };
  const verb = random.pick(VERBS);
  if (random.chance(0.5)) return { verb };
  const target = random.integer(1, HIGHEST_RANDOM_TARGET);
  return random.chance(0.7)
    ? { verb, target }
    : { verb, target, on: random.integer(1, HIGHEST_RANDOM_TARGET) };
}
