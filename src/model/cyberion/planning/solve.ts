import type { Journey, ReadonlyJourney } from '../Journey';
import { LIMITS } from '../tuning';
import type { Errand } from './Errand';
import { Planner } from './Planner';

/** Errands so far, latest first. Branches of the search share what they have in common. */
interface Trail {
  readonly errand: Errand;
  readonly before: Trail | null;
}

/** The errands that lead from here to an ending, taking every fight as won; null if none can be reached. */
export function solve(start: ReadonlyJourney): Errand[] | null {
  const keys = new Set(start.adventure.scenes.flatMap(({ lock }) => (lock ? [lock.key] : [])));
  const branches: { journey: Journey; trail: Trail | null }[] = [{ journey: start.copy(), trail: null }];
  const tried = new Set<string>();

  for (let branch = branches.pop(); branch !== undefined; branch = branches.pop()) {
    const { journey } = branch;
    let { trail } = branch;
    const planner = new Planner(journey);
    while (journey.scene.ending === '') {
      const errand = planner.nextErrand();
      if (errand === null) break;
      carryOut(errand, journey);
      trail = { errand, before: trail };
    }
    if (journey.scene.ending !== '') return unwind(trail);

    const held = journey.hero.inventory.map(({ id }) => id).filter((id) => keys.has(id));
    const situation = held.sort((a, b) => a - b).join();
    const untried = planner.waysOut().filter(({ scene }) => !tried.has(`${scene.id} ${situation}`));
    // The nearest is tried first, so that a pilot who asks again at every step is not sent to and fro.
    for (const [index, { scene, errand }] of untried.reverse().entries()) {
      tried.add(`${scene.id} ${situation}`);
      const onward = index === untried.length - 1 ? journey : journey.copy();
      carryOut(errand, onward);
      branches.push({ journey: onward, trail: { errand, before: trail } });
    }
    if (tried.size > LIMITS.oneWayChoices)
      throw new Error('The adventure has too many one-way paths to check.');
  }
  return null;
}

export function carryOut({ route, task }: Errand, journey: Journey): void {
  const { adventure } = journey;
  for (const direction of route) journey.walk(direction);
  if (task.kind === 'pickUp') journey.pickUp(adventure.item(task.item));
  if (task.kind === 'trade') journey.trade(adventure.creature(task.creature));
  if (task.kind === 'fight') {
    const enemy = adventure.creature(task.creature);
    journey.wound(enemy, enemy.energy);
  }
}

function unwind(trail: Trail | null): Errand[] {
  const errands: Errand[] = [];
  for (let link = trail; link !== null; link = link.before) errands.push(link.errand);
  return errands.reverse();
}
