import type { Journey } from '../Journey';
import type { Passage } from '../Narration';
import { Choice, type ChoiceEntry } from '../panels/Choice';
import type { PlayState } from '../PlayState';
import type { Creature, Saying } from '../story/Creature';
import { ANY, CUES } from '../story/cues';
import type { Item } from '../story/Item';
import type { Line } from '../story/Line';
import type { Phrase } from '../story/phrases';
import type { Settings } from '../story/Settings';
import { creatureOf, objectOf, sceneOf } from '../story/Subject';
import { FOOD_ENERGY } from '../tuning';
import { describe } from './describe';
import type { Dialogue } from './Dialogue';

/**
 * What the hero can do in an instant. Each action changes the journey and says what came of it.
 * A line of the script that answers an action comes before what the other tables say.
 */
export class Actions {
  constructor(
    private readonly journey: Journey,
    private readonly state: Pick<PlayState, 'announce' | 'offer'>,
    private readonly dialogue: Pick<Dialogue, 'say'>,
  ) {}

  private get settings(): Settings {
    return this.journey.adventure.settings;
  }

  explore(): void {
    const { scene, fixturesHere } = this.journey;
    const line = this.lineFor(CUES.look(sceneOf(scene.id)));
    const leadsOn = line !== undefined && (line.asks !== '' || line.goesTo !== null);
    if (line === undefined) this.state.announce({ type: 'pageTurned' }, scene.description, this.survey());
    else this.dialogue.say(line, [scene.description], leadsOn ? [] : [this.survey()]);

    const entries = fixturesHere.map(({ id, name }): ChoiceEntry => ({
      label: this.settings.say('lookAtThing', { object: name }),
      command: { verb: 'examine', target: id },
    }));
    if (entries.length > 0 && !leadsOn) this.state.offer(new Choice(entries));
  }

  look(item: Item): void {
    const line = this.lineFor(CUES.look(objectOf(item.id)));
    if (line !== undefined) this.dialogue.say(line);
    else this.state.announce({ type: 'pageTurned' }, describe(item, this.settings));
  }

  pickUp(item: Item): void {
    const object = describe(item, this.settings);
    this.journey.pickUp(item);
    this.state.announce({ type: 'pickedUp', item: item.id }, this.settings.say('taken', { object }));
  }

  putDown(item: Item): void {
    this.journey.putDown(item);
    this.state.announce(
      { type: 'putDown', item: item.id },
      this.settings.say('dropped', { object: item.name }),
    );
  }

  eat(item: Item): void {
    if (this.journey.isStillWanted(item.id)) return this.refuse('stillWanted');
    this.journey.hero.eat(item.id);
    const words = this.settings.say('eaten', { object: item.name, energy: FOOD_ENERGY });
    this.state.announce({ type: 'ate', item: item.id }, words);
  }

  /** To the first of `company` that has a use for it. */
  give(item: Item, company: readonly Creature[]): void {
    for (const creature of company) {
      const line = this.lineFor(CUES.use(item.id, creatureOf(creature.id)));
      if (line !== undefined) return this.dialogue.say(line);
      if (creature.wants === item.id && !this.journey.hasTraded(creature.id)) return this.trade(creature, []);
    }
    const [bystander] = company;
    if (bystander === undefined) return this.refuse('nobodyToTake');
    const line = this.lineFor(CUES.use(ANY, creatureOf(bystander.id)));
    if (line !== undefined) this.dialogue.say(line);
    else this.refuse('noUse', bystander);
  }

  use(item: Item, other: Item): void {
    const target = objectOf(other.id);
    const line = this.lineFor(CUES.use(item.id, target)) ?? this.lineFor(CUES.use(ANY, target));
    if (line !== undefined) this.dialogue.say(line);
    else this.refuse('nothingHappens');
  }

  talk(creature: Creature): void {
    const line = this.lineFor(CUES.talk(creature.id));
    if (line !== undefined) return this.dialogue.say(line);
    const hasTraded = this.journey.hasTraded(creature.id);
    if (creature.isGenerous && !hasTraded) return this.trade(creature, this.hear(creature, 'answer'));

    const sayings: readonly Saying[] = hasTraded ? ['after', 'say', 'answer'] : ['answer'];
    const saying = sayings.find((candidate) => creature.lines[candidate] !== '');
    if (saying === undefined) return this.refuse('saysNothing', creature);
    this.state.announce({ type: 'spoke', creature: creature.id }, ...this.hear(creature, saying));
  }

  /** Who is here, what lies here, and the ways out. */
  private survey(): string {
    const { scene, itemsHere, creaturesHere } = this.journey;
    const { settings } = this;
    const list = (phrase: Phrase, names: readonly string[]): string =>
      names.length === 0 ? '' : `${settings.say(phrase, { names: names.join(', ') })} `;
    const ways = scene.exits.map(({ direction }) => settings.say(direction));
    const lying = list('lyingHere', namesOf(itemsHere)) || `${settings.say('nothingLiesHere')} `;
    return list('here', namesOf(creaturesHere)) + lying + list('ways', ways);
  }

  private trade(creature: Creature, greeting: readonly Passage[]): void {
    const { journey, settings } = this;
    const { id, name, gives } = creature;
    journey.trade(creature);
    const said = [...greeting, ...this.hear(creature, 'say')];
    const receipt =
      gives === 0
        ? ''
        : settings.say('received', { object: describe(journey.adventure.item(gives), settings) });
    const silence = said.length === 0 ? settings.say('takesIt', { creature: name }) : '';
    this.state.announce({ type: 'traded', creature: id }, ...said, receipt || silence);
  }

  /** Notes the saying in the journal and gives its words, if it has any. */
  private hear({ id, lines }: Creature, saying: Saying): Passage[] {
    if (lines[saying] === '') return [];
    this.journey.memory.note({ creature: id, saying });
    return [{ text: lines[saying], speaker: id }];
  }

  private lineFor(cue: string): Line | undefined {
    return this.journey.linesFor(cue)[0];
  }

  private refuse(reason: Phrase, creature?: Creature): void {
    this.state.announce({ type: 'refused' }, this.settings.say(reason, { creature: creature?.name ?? '' }));
  }
}

function namesOf(things: readonly (Item | Creature)[]): string[] {
  return things.map(({ name }) => name);
}
