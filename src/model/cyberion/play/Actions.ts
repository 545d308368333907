import type { Journey } from '../Journey';
import type { Passage } from '../Narration';
import type { PlayState } from '../PlayState';
import type { Creature, Line } from '../story/Creature';
import type { Item } from '../story/Item';
import { FOOD_ENERGY } from '../tuning';

/** What the hero can do in an instant. Each action changes the journey and says what came of it. */
export class Actions {
  constructor(
    private readonly journey: Journey,
    private readonly state: Pick<PlayState, 'announce'>,
  ) {}

  explore(): void {
    const { scene, itemsHere, creaturesHere } = this.journey;
    const company = list('Here', namesOf(creaturesHere));
    const lying = list('Lying here', namesOf(itemsHere)) || 'Nothing lies here. ';
    const directions = scene.exits.map(({ direction }) => direction);
    this.state.announce(
      { type: 'pageTurned' },
      scene.description,
      company + lying + list('Ways', directions),
    );
  }

  look(item: Item): void {
    this.state.announce({ type: 'pageTurned' }, describe(item));
  }

  pickUp(item: Item): void {
    this.journey.pickUp(item);
    this.state.announce({ type: 'pickedUp', item: item.id }, `Taken: ${describe(item)}`);
  }

  putDown(item: Item): void {
    this.journey.putDown(item);
    this.state.announce({ type: 'putDown', item: item.id }, `Put down: ${item.name}.`);
  }

  eat(item: Item): void {
    if (this.journey.isStillWanted(item.id))
      return this.refuse('Better not. Somebody needs it more than you.');
    this.journey.hero.eat(item.id);
    this.state.announce({ type: 'ate', item: item.id }, `Eaten: ${item.name}. Energy +${FOOD_ENERGY}.`);
  }

  give(item: Item): void {
    const { creaturesHere } = this.journey;
    const taker = creaturesHere.find(({ id, wants }) => wants === item.id && !this.journey.hasTraded(id));
    const [bystander] = creaturesHere;
    if (taker !== undefined) this.trade(taker, []);
    else if (bystander !== undefined) this.refuse(`${bystander.name} has no use for it.`);
    else this.refuse('There is nobody here to take it.');
  }

  talk(creature: Creature): void {
    const hasTraded = this.journey.hasTraded(creature.id);
    if (creature.isGenerous && !hasTraded) return this.trade(creature, this.hear(creature, 'answer'));

    const lines: readonly Line[] = hasTraded ? ['after', 'say', 'answer'] : ['answer'];
    const line = lines.find((candidate) => creature.lines[candidate] !== '');
    if (line === undefined) return this.refuse(`${creature.name} says nothing.`);
    this.state.announce({ type: 'spoke', creature: creature.id }, ...this.hear(creature, line));
  }

  private trade(creature: Creature, greeting: readonly Passage[]): void {
    const { id, name, gives } = creature;
    this.journey.trade(creature);
    const said = [...greeting, ...this.hear(creature, 'say')];
    const receipt = gives === 0 ? '' : `Received: ${describe(this.journey.adventure.item(gives))}`;
    const silence = said.length === 0 ? `${name} takes it.` : '';
    this.state.announce({ type: 'traded', creature: id }, ...said, receipt || silence);
  }

  /** Notes the line in the journal and gives its words, if it has any. */
  private hear(creature: Creature, line: Line): Passage[] {
    if (creature.lines[line] === '') return [];
    this.journey.hear(creature, line);
    return [{ text: creature.lines[line], speaker: creature.id }];
  }

  private refuse(reason: string): void {
    this.state.announce({ type: 'refused' }, reason);
  }
}

function describe({ name, description, strength }: Item): string {
  return `${name}${strength > 0 ? ` (strength ${strength})` : ''}. ${description}`;
}

function namesOf(things: readonly (Item | Creature)[]): string[] {
  return things.map(({ name }) => name);
}

function list(label: string, names: readonly string[]): string {
  return names.length === 0 ? '' : `${label}: ${names.join(', ')}. `;
}
