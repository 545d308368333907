import { isDirection } from '../compass';
import type { Command, TargetedVerb } from '../CyberionInput';
import type { Journey } from '../Journey';
import { Journal } from '../panels/Journal';
import { actionMenu, loadMenu, menuOf } from '../panels/menus';
import { SceneMap } from '../panels/SceneMap';
import type { PlayState } from '../PlayState';
import type { Creature } from '../story/Creature';
import type { Item } from '../story/Item';
import type { Phrase } from '../story/phrases';
import { Actions } from './Actions';
import type { Checkpoint } from './Checkpoint';
import type { Dialogue } from './Dialogue';
import type { Fighting } from './Fighting';
import type { Walking } from './Walking';

interface Asking {
  readonly question: Phrase;
  readonly ifNone: Phrase;
  /** With only one to choose from, it is not asked. Nothing leaves the inventory without being named. */
  readonly isObvious?: true;
}

const ASKING: Readonly<Record<TargetedVerb, Asking>> = {
  pickUp: { question: 'pickUpWhat', ifNone: 'nothingToPickUp', isObvious: true },
  putDown: { question: 'putDownWhat', ifNone: 'emptyHands' },
  give: { question: 'giveWhat', ifNone: 'nothingToGive' },
  use: { question: 'useWhat', ifNone: 'emptyHands' },
  eat: { question: 'eatWhat', ifNone: 'nothingToEat' },
  look: { question: 'carrying', ifNone: 'emptyHands' },
  examine: { question: 'lookAtWhat', ifNone: 'nothingToLookAt', isObvious: true },
  talk: { question: 'talkToWhom', ifNone: 'nobodyToTalkTo', isObvious: true },
  attack: { question: 'attackWhom', ifNone: 'nobodyToFight', isObvious: true },
};

/** What each verb leads to while the hero stands in a scene, free to act. */
export class Exploring {
  private readonly actions: Actions;

  constructor(
    private readonly journey: Journey,
    private readonly state: Pick<
      PlayState,
      'panel' | 'openPanel' | 'offer' | 'closePanel' | 'announce' | 'emit' | 'breakQuiet'
    >,
    private readonly checkpoint: Pick<Checkpoint, 'saved' | 'save' | 'goBack'>,
    private readonly fighting: Pick<Fighting, 'attack'>,
    private readonly walking: Pick<Walking, 'setOut'>,
    private readonly dialogue: Pick<Dialogue, 'say' | 'hint'>,
  ) {
    this.actions = new Actions(journey, state, dialogue);
  }

  openMenu(): void {
    this.state.openPanel(actionMenu(this.journey.adventure));
  }

  handle(command: Command): void {
    const { journey, state, actions, checkpoint } = this;
    const { verb, target, on } = command;
    const { creaturesHere, itemsHere, fixturesHere } = journey;
    const { inventory, food } = journey.hero;
    if (verb === 'reply') return this.reply(command);
    state.closePanel();
    if (isDirection(verb)) return this.walking.setOut(verb);
    switch (verb) {
      case 'talk':
        return this.withTarget(verb, target, creaturesHere, (creature) => actions.talk(creature));
      case 'attack':
        return this.withTarget(verb, target, creaturesHere, (enemy) => this.fighting.attack(enemy));
      case 'pickUp':
        return this.withTarget(verb, target, itemsHere, (item) => actions.pickUp(item));
      case 'putDown':
        return this.withTarget(verb, target, inventory, (item) => actions.putDown(item));
      case 'give':
        return this.withTarget(verb, target, inventory, (item) => this.give(item, on));
      case 'use':
        return this.withTarget(verb, target, inventory, (item) => this.use(item, on));
      case 'eat':
        return this.withTarget(verb, target, food, (item) => actions.eat(item));
      case 'look':
        return this.withTarget(verb, target, inventory, (item) => actions.look(item));
      case 'examine':
        return this.withTarget(verb, target, fixturesHere, (fixture) => actions.look(fixture));
      case 'explore':
        return actions.explore();
      case 'hint':
        return this.dialogue.hint();
      case 'map':
        return state.openPanel(new SceneMap(journey, target));
      case 'journal':
        return state.openPanel(new Journal(journey));
      case 'save':
        return checkpoint.save();
      case 'load':
        return state.openPanel(loadMenu(checkpoint.saved));
      case 'goBack':
        return checkpoint.goBack();
      case 'quit':
        state.breakQuiet();
        return state.emit({ type: 'quit' });
      default:
        return;
    }
  }

  /** Only one that is on offer can be given. */
  private reply(command: Command): void {
    const { panel } = this.state;
    if (panel?.kind !== 'choice' || !panel.offers(command)) return;
    this.state.closePanel();
    this.dialogue.say(this.journey.adventure.script.line(command.target ?? 0));
  }

  /** With lines, each creature may have its own answer, so it matters who is offered the thing. */
  private give(item: Item, to: number | undefined): void {
    const { creaturesHere, adventure } = this.journey;
    const company = creaturesHere.filter(({ id }) => to === undefined || id === to);
    if (company.length < 2 || adventure.script.isEmpty) return this.actions.give(item, company);
    const question = adventure.settings.say('giveToWhom', { object: item.name });
    this.state.openPanel(menuOf(question, company, ({ id }) => ({ verb: 'give', target: item.id, on: id })));
  }

  private use(item: Item, on: number | undefined): void {
    const { creaturesHere, fixturesHere, hero, adventure } = this.journey;
    const objects = [...fixturesHere, ...hero.inventory.filter((other) => other !== item)];
    const meant = objects.find(({ id }) => id === on);
    if (meant !== undefined) return this.actions.use(item, meant);

    const things = [...creaturesHere, ...objects];
    if (things.length === 0) return this.refuse('nothingToUseOn');
    const commandFor = (thing: Item | Creature): Command => ({
      verb: 'description' in thing ? 'use' : 'give',
      target: item.id,
      on: thing.id,
    });
    this.state.openPanel(
      menuOf(adventure.settings.say('useOnWhat', { object: item.name }), things, commandFor),
    );
  }

  /** Finds what a verb is meant for, asking if need be. */
  private withTarget<Thing extends Item | Creature>(
    verb: TargetedVerb,
    target: number | undefined,
    candidates: readonly Thing[],
    use: (thing: Thing) => void,
  ): void {
    const { question, ifNone, isObvious = false } = ASKING[verb];
    const matching = candidates.filter(({ id }) => target === undefined || id === target);
    const [first] = matching;
    if (first === undefined) return this.refuse(ifNone);
    if (target !== undefined || (isObvious && matching.length === 1)) return use(first);
    const title = this.journey.adventure.settings.say(question);
    this.state.openPanel(menuOf(title, matching, ({ id }) => ({ verb, target: id })));
  }

  private refuse(reason: Phrase): void {
    this.state.announce({ type: 'refused' }, this.journey.adventure.settings.say(reason));
  }
}
