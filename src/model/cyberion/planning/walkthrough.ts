import { isDirection, type Direction } from '../compass';
import type { Command } from '../CyberionInput';
import type { Adventure } from '../story/Adventure';
import type { Errand } from './Errand';

/** The errands in words, a line a step. */
export function walkthroughOf(errands: readonly Errand[], adventure: Adventure): string[] {
  const go = (route: readonly Direction[], scene: number): string[] =>
    route.length === 0 ? [] : [`Go ${route.join(', ')} to ${adventure.scene(scene).name}.`];

  const steps = errands.flatMap(({ route, scene, commands, gifts, endsIn }) => {
    const [first] = commands;
    if (commands.length === 1 && first !== undefined && isDirection(first.verb) && endsIn !== scene)
      return go([...route, first.verb], endsIn);
    const outcomes = [
      ...(gifts.length === 0 ? [] : [`receive ${gifts.map((id) => adventure.item(id).name).join(' and ')}`]),
      ...(endsIn === scene ? [] : [`come to ${adventure.scene(endsIn).name}`]),
    ];
    const deeds = commands.map((command, index) => {
      const words = describe(command, adventure);
      return `${[words, ...(index === commands.length - 1 ? outcomes : [])].join(', and ')}.`;
    });
    return [...go(route, scene), ...deeds];
  });
  return [`Start at ${adventure.start.name}.`, ...steps];
}

function describe({ verb, target = 0, on = 0 }: Command, adventure: Adventure): string {
  switch (verb) {
    case 'pickUp':
      return `Pick up ${adventure.item(target).name}`;
    case 'putDown':
      return `Put down ${adventure.item(target).name}`;
    case 'look':
    case 'examine':
      return `Look at ${adventure.item(target).name}`;
    case 'use':
      return `Use ${adventure.item(target).name} on ${adventure.item(on).name}`;
    case 'give':
      return `Give ${adventure.item(target).name} to ${adventure.creature(on).name}`;
    case 'talk':
      return `Talk to ${adventure.creature(target).name}`;
    case 'attack':
      return `Beat ${adventure.creature(target).name}`;
    case 'reply':
      return `Choose [${adventure.script.line(target).reply}]`;
    case 'explore':
      return 'Explore';
    default:
      return `Try to go ${verb}`;
  }
}
