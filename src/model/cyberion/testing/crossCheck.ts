import { Random } from '../../core/Random';
import { Autopilot } from '../Autopilot';
import { DIRECTIONS } from '../compass';
import type { Command } from '../CyberionInput';
import { CyberionWorld } from '../CyberionWorld';
import { adventureOf } from '../files/adventureOf';
import { Journey } from '../Journey';
import { Planner } from '../planning/Planner';
import { Prospects } from '../planning/Prospects';
import { solve } from '../planning/solve';
import type { Adventure } from '../story/Adventure';
import { levelOf } from './play';
import { randomStory } from './randomStory';

/** Any command that means something where the hero stands. */
export function someCommand({ phase, panel, narration, journey }: CyberionWorld, random: Random): Command {
  if (panel?.kind === 'choice' && random.chance(0.8)) return random.pick(panel.entries).command;
  if (phase.name === 'fighting' && random.chance(0.3)) return { verb: 'rightAction' };
  if (phase.name !== 'exploring' || narration.hasMore) return { verb: 'leftAction' };
  if (panel !== null) return { verb: 'rightAction' };
  const { creaturesHere, fixturesHere, itemsHere, hero } = journey;
  const each = (things, ...verbs): Command[] =>
    things.flatMap(({ id }) => verbs.map((verb) => ({ verb, target: id })));
  return random.pick<Command>([
    ...[...DIRECTIONS, ...DIRECTIONS, 'explore' as const].map((verb) => ({ verb })),
    ...each(creaturesHere, 'talk', 'talk', 'attack'),
    ...each(fixturesHere, 'examine'),
    ...each(itemsHere, 'pickUp', 'pickUp', 'pickUp'),
    ...each(hero.inventory, 'look', 'putDown', 'eat'),
    ...hero.inventory.flatMap(({ id: target }) => [
      ...creaturesHere.map(({ id }): Command => ({ verb: 'give', target, on: id })),
      ...[...fixturesHere, ...hero.inventory].map(({ id }): Command => ({ verb: 'use', target, on: id })),
    ]),
  ]);
}

function endingAfter(
  adventure: Adventure,
  ticks: number,
  commandFor: (world: CyberionWorld) => Command | null,
) {
  const world = new CyberionWorld(adventure, 1);
  while (world.ticks < ticks && world.phase.name !== 'ending') world.step({ command: commandFor(world) });
  return world.phase.name === 'ending' ? world.journey.scene.id : null;
}

/** The endings of a random story: by the checker, by following its plans in the real game, and by blundering. */
export function crossCheck(seed: number, blunders: number) {
  const random = new Random(seed);
  const adventure = adventureOf(levelOf(randomStory(random)));
  const { endings, isComplete } = solve(
    new Planner(new Journey(adventure), { isArriving: true }),
    () => false,
  );
  const checked = [...endings.keys()].map(({ id }) => id);
  const followed = checked.map((ending) => {
    const pilot = new Autopilot(ending);
    return endingAfter(adventure, 20_000, (world) => pilot.decide(world).command);
  });
  const stumbledOn = Array.from({ length: blunders }, () =>
    endingAfter(adventure, 3000, (world) =>
      world.softKeys.leftAction === null ? null : someCommand(world, random),
    ),
  );
  const hoped = Prospects.of(adventure).endings.map(({ id }) => id);
  return {
    checked,
    isComplete,
    faults: [
      ...checked.filter((ending, at) => followed[at] !== ending).map((id) => `${id} cannot be followed`),
      ...checked.filter((ending) => !hoped.includes(ending)).map((id) => `${id} was ruled out`),
      ...[...new Set(stumbledOn)]
        .filter((id) => isComplete && id !== null && !checked.includes(id))
        .map((id) => `${id} was missed`),
    ].map((fault) => `seed ${seed}: ${fault}`),
  };
}
