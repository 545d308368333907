import { isDirection } from '../compass';
import type { Command, CreatureVerb, ItemVerb } from '../CyberionInput';
import type { Journey } from '../Journey';
import { Journal } from '../panels/Journal';
import { actionMenu, loadMenu, targetMenu } from '../panels/menus';
import { SceneMap } from '../panels/SceneMap';
import type { PlayState } from '../PlayState';
import type { Creature } from '../story/Creature';
import type { Item } from '../story/Item';
import { Actions } from './Actions';
import type { Checkpoint } from './Checkpoint';
import type { Fighting } from './Fighting';
import type { Walking } from './Walking';

const NO_TARGET: Readonly<Record<ItemVerb | CreatureVerb, string>> = {
  pickUp: 'There is nothing here to pick up.',
  putDown: 'Your hands are empty.',
  give: 'You have nothing to give.',
  eat: 'You have nothing to eat.',
  look: 'Your hands are empty.',
  talk: 'There is nobody here to talk to.',
  attack: 'There is nobody here to fight.',
};

/** What each verb leads to while the hero stands in a scene, free to act. */
export class Exploring {
  private readonly actions: Actions;

  constructor(
    private readonly journey: Journey,
    private readonly state: Pick<PlayState, 'openPanel' | 'closePanel' | 'announce' | 'emit' | 'breakQuiet'>,
    private readonly checkpoint: Pick<Checkpoint, 'saved' | 'save' | 'goBack'>,
    private readonly fighting: Pick<Fighting, 'start'>,
    private readonly walking: Pick<Walking, 'setOut'>,
  ) {
    this.actions = new Actions(journey, state);
  }

  openMenu(): void {
    this.state.openPanel(actionMenu());
  }

  handle({ verb, target }: Command): void {
    const { journey, state, actions, checkpoint } = this;
    const { creaturesHere, itemsHere } = journey;
    const { inventory, food } = journey.hero;
    state.closePanel();
    if (isDirection(verb)) return this.walking.setOut(verb);
    switch (verb) {
      case 'talk':
        return this.withTarget(verb, target, creaturesHere, (creature) => actions.talk(creature));
      case 'attack':
        return this.withTarget(verb, target, creaturesHere, (enemy) =>
          this.fighting.start(enemy, `You go for ${enemy.name}.`),
        );
      case 'pickUp':
        return this.withTarget(verb, target, itemsHere, (item) => actions.pickUp(item));
      case 'putDown':
        return this.withTarget(verb, target, inventory, (item) => actions.putDown(item));
      case 'give':
        return this.withTarget(verb, target, inventory, (item) => actions.give(item));
      case 'eat':
        return this.withTarget(verb, target, food, (item) => actions.eat(item));
      case 'look':
        return this.withTarget(verb, target, inventory, (item) => actions.look(item));
      case 'explore':
        return actions.explore();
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

  /** Finds what a verb is meant for, asking if need be. Nothing leaves the inventory without being named. */
  private withTarget<Thing extends Item | Creature>(
    verb: ItemVerb | CreatureVerb,
    target: number | undefined,
    candidates: readonly Thing[],
    use: (thing: Thing) => void,
  ): void {
    const matching = candidates.filter(({ id }) => target === undefined || id === target);
    const [first] = matching;
    const isObvious = matching.length === 1 && (verb === 'talk' || verb === 'attack' || verb === 'pickUp');
    if (first === undefined) this.state.announce({ type: 'refused' }, NO_TARGET[verb]);
    else if (target !== undefined || isObvious) use(first);
    else this.state.openPanel(targetMenu(verb, matching));
  }
}
