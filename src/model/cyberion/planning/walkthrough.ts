import { Journey } from '../Journey';
import type { Adventure } from '../story/Adventure';
import type { Task } from './Errand';
import { carryOut, solve } from './solve';

/** A way through the adventure, a line a step; null if there is none. */
export function walkthroughOf(adventure: Adventure): string[] | null {
  const journey = new Journey(adventure);
  const errands = solve(journey);
  if (errands === null) return null;

  const lines = [`Start at ${journey.scene.name}.`];
  for (const errand of errands) {
    carryOut(errand, journey);
    if (errand.route.length > 0) lines.push(`Go ${errand.route.join(', ')} to ${journey.scene.name}.`);
    lines.push(...describe(errand.task, adventure));
  }
  return lines;
}

function describe(task: Task, adventure: Adventure): string[] {
  if (task.kind === 'visit') return [];
  if (task.kind === 'pickUp') return [`Pick up ${adventure.item(task.item).name}.`];
  const { name, wants, gives } = adventure.creature(task.creature);
  if (task.kind === 'fight') return [`Beat ${name}.`];
  const deed = wants === 0 ? `Talk to ${name}` : `Give ${adventure.item(wants).name} to ${name}`;
  return [gives === 0 ? `${deed}.` : `${deed}, and receive ${adventure.item(gives).name}.`];
}
