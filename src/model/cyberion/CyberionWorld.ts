import { EventQueue } from '../core/EventQueue';
import type { Json } from '../core/Json';
import { Random } from '../core/Random';
import type { ReadOnly } from '../core/ReadOnly';
import { SnapshotCodec } from '../core/SnapshotCodec';
import type { Outcome, RunSummary, World } from '../core/World';
import { isDirection } from './compass';
import type { CyberionEvent } from './CyberionEvent';
import type { Command, CyberionInput } from './CyberionInput';
import { Journey, type ReadonlyJourney, type Way } from './Journey';
import type { Narration } from './Narration';
import type { Phase } from './Phase';
import { Checkpoint } from './play/Checkpoint';
import { Dialogue } from './play/Dialogue';
import { Exploring } from './play/Exploring';
import { Fighting } from './play/Fighting';
import { Walking } from './play/Walking';
import { PlayState, type Panel } from './PlayState';
import { SNAPSHOT_CLASSES } from './snapshotClasses';
import { softKeysOf, type SoftAction, type SoftKeys } from './softKeys';
import { scoreOf } from './stats';
import type { Adventure } from './story/Adventure';
import type { Creature } from './story/Creature';
import { summarise, type Ending } from './summarise';

/**
 * One run of one adventure. The journey holds what the hero has changed, and the play state what is going on now.
 * The world hands each tick and each command to the part whose turn it is: exploring, walking or fighting.
 */
export class CyberionWorld implements World<CyberionInput, CyberionEvent> {
  readonly level = 1;
  readonly journey: ReadonlyJourney;
  readonly random: ReadOnly<Random>;
  private readonly events = new EventQueue<CyberionEvent>();
  private readonly state = new PlayState(this.events);
  private readonly checkpoint: Checkpoint;
  private readonly fighting: Fighting;
  private readonly walking: Walking;
  private readonly exploring: Exploring;
  private ending: Ending | null = null;

  constructor(
    readonly adventure: Adventure,
    seed: number,
  ) {
    const { state } = this;
    const journey = new Journey(adventure);
    const random = new Random(seed);
    this.journey = journey;
    this.random = random;
    this.checkpoint = new Checkpoint(journey, state);
    const dialogue = new Dialogue(journey, state);
    this.fighting = new Fighting(journey, state, this.checkpoint, dialogue, random);
    this.walking = new Walking(journey, state, this.fighting, this.checkpoint, dialogue);
    this.exploring = new Exploring(journey, state, this.checkpoint, this.fighting, this.walking, dialogue);
    state.tell(adventure.start.intro || adventure.title);
  }

  static restore(snapshot: Json, adventure: Adventure): CyberionWorld {
    return codec.decode(snapshot, CyberionWorld, { adventure });
  }

  get phase(): Phase {
    return this.state.phase;
  }

  get panel(): Panel | null {
    return this.state.panel;
  }

  get narration(): ReadOnly<Narration> {
    return this.state.narration;
  }

  get ticks(): number {
    return this.state.ticks;
  }

  get phaseTicks(): number {
    return this.state.phaseTicks;
  }

  get quietTicks(): number {
    return this.state.quietTicks;
  }

  get softKeys(): SoftKeys {
    return softKeysOf(this.state, this.journey);
  }

  get ways(): Way[] {
    return this.journey.waysOutOf(this.journey.scene);
  }

  /** Whether the next blow from his enemy, or from anyone here who might become it, could be his last. */
  get isInDanger(): boolean {
    const { phase, journey } = this;
    if (phase.name === 'fighting') return phase.fight.stage === 'standoff' && phase.fight.couldBreakHero;
    const isDeadly = (creature: Creature): boolean =>
      journey.isHostile(creature) && creature.strength >= journey.hero.energy;
    return phase.name === 'exploring' && journey.creaturesHere.some(isDeadly);
  }

  get timesGoneBack(): number {
    return this.checkpoint.timesGoneBack;
  }

  get score(): number {
    return scoreOf(this.journey);
  }

  get outcome(): Outcome {
    if (this.ending === null) return 'playing';
    return this.ending === 'finished' && this.journey.scene.isWinning ? 'won' : 'lost';
  }

  get summary(): RunSummary {
    return summarise(this.ending, this.journey);
  }

  step(input: CyberionInput): readonly CyberionEvent[] {
    if (this.ending !== null) return [];
    if (input.endRun === true) this.ending = 'abandoned';
    else this.play(input);
    return this.events.takeAll();
  }

  snapshot(): Json {
    return codec.encode(this, { adventure: this.adventure });
  }

  private play({ command, invincible }: CyberionInput): void {
    this.state.update();
    if (this.phase.name === 'fighting') this.fighting.update(this.phase.fight, invincible === true);
    else this.walking.update();
    if (command !== null && this.state.acceptsCommands) this.handle(command);
    this.walking.takeQueuedStep();
  }

  /** A command that cannot be given now is ignored. */
  private handle(command: Command): void {
    const { phase, panel, narration } = this;
    const { verb } = command;
    if (verb === 'leftAction' || verb === 'rightAction') {
      this.press(this.softKeys[verb]);
    } else if (panel !== null && isDirection(verb)) {
      this.state.moveCursor(verb);
    } else if (phase.name === 'fallen') {
      if (verb === 'goBack') this.checkpoint.goBack();
      if (verb === 'giveUp') this.end('abandoned');
    } else if (narration.hasMore) {
      // Walking on must not skip what has not been read, nor feel like a dead key.
      if (isDirection(verb)) this.press('nextPage');
    } else if (phase.name === 'exploring') {
      this.exploring.handle(command);
    } else if (phase.name === 'fighting' && panel !== null) {
      this.fighting.handle(command, phase.fight);
    } else if (isDirection(verb)) {
      this.walking.queueStep(verb);
    }
  }

  private press(action: SoftAction | null): void {
    const { state, phase, panel } = this;
    switch (action) {
      case 'talk':
      case 'pickUp':
        return this.exploring.handle({ verb: action });
      case 'lookAt':
        return this.exploring.handle({ verb: 'examine' });
      case 'openMenu':
        return this.exploring.openMenu();
      case 'choose':
        if (panel !== null && 'entries' in panel && panel.chosen) this.handle(panel.chosen.command);
        return;
      case 'close':
        state.closePanel();
        return state.announce({ type: 'menuClosed' });
      case 'nextPage':
        state.turnPage();
        // Only the intro lets its last page be turned.
        if (state.narration.page === null) this.walking.arrive(true);
        return;
      case 'skipIntro':
        state.emit({ type: 'pageTurned' });
        return this.walking.arrive(true);
      case 'strikeAgain':
        if (phase.name === 'fighting') this.fighting.fightOn(phase.fight, 'attack');
        return;
      case 'backOut':
        return this.fighting.backOut();
      case 'walkOn':
        if (phase.name === 'moment') this.walking.enterNextScene(phase.direction);
        if (phase.name === 'parting') this.walking.goTo(phase.to);
        return;
      case 'goBack':
        return this.checkpoint.goBack();
      case 'finish':
        return this.end('finished');
      case null:
        return;
    }
  }

  private end(ending: Ending): void {
    this.ending = ending;
    this.events.emit({ type: 'concluded' });
  }
}

const codec = new SnapshotCodec({ ...SNAPSHOT_CLASSES, CyberionWorld });
