// What the hero can do in an instant. Each deed changes the journey and says what came of it.
import type { Happening, Subjects } from './CyberionEvent';
import type { CreatureVerb, ItemVerb } from './CyberionInput';
import type { Journey } from './Journey';
import type { Passage } from './Narration';
import type { Creature, Line } from './story/Creature';
import type { Item } from './story/Item';
import { FOOD_ENERGY } from './tuning';

export interface Report {
  readonly happening: Happening;
  readonly passages: readonly Passage[];
  readonly about?: Subjects;
}

export const NOTHING_TO: Readonly<Record<ItemVerb | CreatureVerb, string>> = {
  pickUp: 'There is nothing here to pick up.',
  putDown: 'Your hands are empty.',
  give: 'You have nothing to give.',
  eat: 'You have nothing to eat.',
  look: 'Your hands are empty.',
  talk: 'There is nobody here to talk to.',
  attack: 'There is nobody here to fight.',
};

export function report(happening: Happening, ...texts: readonly string[]): Report {
  return { happening, passages: texts.map((text) => ({ text })) };
}

export function reportOn(about: Subjects, happening: Happening, text: string): Report {
  return { ...report(happening, text), about };
}

export function itemsFor(verb: ItemVerb, journey: Journey): readonly Item[] {
  if (verb === 'pickUp') return journey.itemsHere;
  return journey.hero.inventory.filter((item) => verb !== 'eat' || item.isFood);
}

export const ITEM_DEEDS: Readonly<Record<ItemVerb, (journey: Journey, item: Item) => Report>> = {
  pickUp(journey, item) {
    journey.pickUp(item);
    return reportOn({ item: item.id }, 'pickedUp', `Taken: ${describe(item)}`);
  },

  putDown(journey, item) {
    journey.putDown(item);
    return reportOn({ item: item.id }, 'putDown', `Put down: ${item.name}.`);
  },

  give(journey, item) {
    const { creaturesHere, traded } = journey;
    const taker = creaturesHere.find(({ id, wants }) => wants === item.id && !traded[id]);
    if (taker !== undefined) return trade(journey, taker, []);
    const [bystander] = creaturesHere;
    return report(
      'refused',
      bystander ? `${bystander.name} has no use for it.` : 'There is nobody here to take it.',
    );
  },

  eat(journey, item) {
    if (journey.isStillWanted(item.id))
      return report('refused', 'Better not. Somebody needs it more than you.');
    journey.hero.partWith(item.id);
    journey.hero.energy += FOOD_ENERGY;
    journey.meals++;
    return reportOn({ item: item.id }, 'ate', `Eaten: ${item.name}. Energy +${FOOD_ENERGY}.`);
  },

  look: (_journey, item) => report('pageTurned', describe(item)),
};

export function talk(journey: Journey, creature: Creature): Report {
  const hasTraded = journey.traded[creature.id] === true;
  if (creature.isGenerous && !hasTraded) return trade(journey, creature, speak(journey, creature, 'answer'));

  const lines: readonly Line[] = hasTraded ? ['after', 'say', 'answer'] : ['answer'];
  const line = lines.find((candidate) => creature.lines[candidate] !== '');
  if (line === undefined) return report('refused', `${creature.name} says nothing.`);
  return { happening: 'spoke', passages: speak(journey, creature, line), about: { creature: creature.id } };
}

export function explore({ scene, itemsHere, creaturesHere }: Journey): Report {
  const list = (label: string, names: readonly string[]): string =>
    names.length === 0 ? '' : `${label}: ${names.join(', ')}. `;
  const names = (things: readonly { name: string }[]): string[] => things.map(({ name }) => name);
  const ways = scene.exits.map(({ direction }) => direction);
  const lying = list('Lying here', names(itemsHere)) || 'Nothing lies here. ';
  return report(
    'pageTurned',
    scene.description,
    list('Here', names(creaturesHere)) + lying + list('Ways', ways),
  );
}

export function victory(journey: Journey, enemy: Creature): Report {
  const loot = journey.lootOf(enemy);
  const left = loot === 0 ? '' : ` Left behind: ${journey.adventure.item(loot).name}.`;
  return reportOn({ creature: enemy.id }, 'creatureFell', (enemy.fall || `${enemy.name} falls.`) + left);
}

function trade(journey: Journey, creature: Creature, greeting: readonly Passage[]): Report {
  journey.trade(creature);
  const receipt = creature.gives === 0 ? '' : `Received: ${describe(journey.adventure.item(creature.gives))}`;
  const said = [...greeting, ...speak(journey, creature, 'say')];
  const silence = said.length === 0 && receipt === '' ? `${creature.name} takes it.` : '';
  return {
    happening: 'traded',
    passages: [...said, { text: receipt || silence }],
    about: { creature: creature.id },
  };
}

function speak(journey: Journey, creature: Creature, line: Line): Passage[] {
  if (creature.lines[line] === '') return [];
  journey.hear(creature, line);
  return [{ text: creature.lines[line], speaker: creature.id }];
}

function describe({ name, description, strength }: Item): string {
  return `${name}${strength > 0 ? ` (strength ${strength})` : ''}. ${description}`;
}
