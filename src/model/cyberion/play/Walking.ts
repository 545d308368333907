import type { Direction } from '../compass';
import type { Journey } from '../Journey';
import type { Passage } from '../Narration';
import type { PlayState } from '../PlayState';
import { CUES } from '../story/cues';
import { STARTING_ENERGY, WALK_TICKS } from '../tuning';
import type { Checkpoint } from './Checkpoint';
import type { Dialogue } from './Dialogue';
import type { Fighting } from './Fighting';

/** From one scene to the next: setting out, a moment on the way, and what awaits on arrival. */
export class Walking {
  /** Not part of the journey, so that going back does not show one twice. */
  private readonly momentsSeen: string[] = [];
  private queuedStep: Direction | null = null;

  constructor(
    private readonly journey: Journey,
    private readonly state: Pick<
      PlayState,
      'phase' | 'phaseTicks' | 'panel' | 'narration' | 'begin' | 'emit' | 'tell' | 'announce'
    >,
    private readonly fighting: Pick<Fighting, 'runInto' | 'ambush' | 'rollForAmbush'>,
    private readonly checkpoint: Pick<Checkpoint, 'pass'>,
    private readonly dialogue: Pick<Dialogue, 'say' | 'perform' | 'ask'>,
  ) {}

  setOut(direction: Direction): void {
    const { journey, state } = this;
    const { scene, adventure } = journey;
    const { settings } = adventure;
    const line = journey.lockLineOf(scene, direction);
    const guard = journey.guardOf(scene, direction);
    const lock = journey.closedLockOf(scene, direction);
    if (guard !== undefined) {
      this.fighting.runInto(guard);
    } else if (line !== undefined) {
      this.dialogue.say(line);
    } else if (lock !== null && !journey.hero.has(lock.key)) {
      state.announce({ type: 'refused' }, lock.refusal);
    } else if (scene.exitTo(direction) === undefined) {
      state.announce({ type: 'refused' }, settings.say('noWay', { direction: settings.say(direction) }));
    } else {
      state.begin({ name: 'leaving', direction });
      if (lock === null) state.announce({ type: 'walked' });
      else
        state.announce(
          { type: 'unlocked', item: lock.key },
          settings.say('usedKey', { object: adventure.item(lock.key).name }),
        );
    }
  }

  update(): void {
    const { phase, phaseTicks, narration } = this.state;
    if (phase.name === 'parting' && narration.page === null) this.goTo(phase.to);
    if (phaseTicks < WALK_TICKS) return;
    if (phase.name === 'leaving') this.leave(phase.direction);
    if (phase.name === 'arriving') this.arrive(phase.isNew);
  }

  /** A direction given during a walk is taken on arrival, unless there is something to read. */
  queueStep(direction: Direction): void {
    this.queuedStep = direction;
  }

  takeQueuedStep(): void {
    const { phase, narration, panel } = this.state;
    const direction = this.queuedStep;
    if (direction === null || phase.name === 'leaving' || phase.name === 'arriving') return;
    this.queuedStep = null;
    if (phase.name === 'exploring' && narration.page === null && panel === null) this.setOut(direction);
  }

  enterNextScene(direction: Direction): void {
    const { journey } = this;
    const isNew = !journey.hasFound(journey.scene.exitTo(direction) ?? journey.scene.id);
    journey.walk(direction);
    this.comeIn(direction, isNew);
  }

  /** Where a line sends him. There is no way that he came by, so he walks in as one reads, from the left. */
  goTo(scene: number): void {
    const isNew = !this.journey.hasFound(scene);
    this.journey.enter(scene);
    this.state.tell();
    this.comeIn('east', isNew);
  }

  arrive(isNew: boolean): void {
    const { state, journey } = this;
    const { scene, hero } = journey;
    const texts: (Passage | string)[] = isNew ? [scene.description] : [];
    if (scene.rest !== '' && scene.ending === '' && hero.energy < STARTING_ENERGY) {
      hero.rest();
      state.emit({ type: 'rested' });
      texts.push(scene.rest);
    }
    const lines = journey.linesFor(CUES.arrive(scene.id));
    texts.push(...this.dialogue.perform(lines));
    if (scene.ending !== '') return this.reachEnding(texts);
    if (scene.isCheckpoint) this.checkpoint.pass();

    // Nobody attacks while a question is being put.
    const question = lines.findLast(({ asks }) => asks !== '')?.asks;
    const attacker = question === undefined ? this.fighting.rollForAmbush() : undefined;
    if (attacker !== undefined) return this.fighting.ambush(attacker, texts);
    state.begin({ name: 'exploring' });
    state.tell(...texts);
    if (question !== undefined) this.dialogue.ask(question);
  }

  private comeIn(direction: Direction, isNew: boolean): void {
    this.state.begin({ name: 'arriving', direction, isNew });
    if (isNew) this.state.emit({ type: 'discovered' });
  }

  private reachEnding(texts: readonly (Passage | string)[]): void {
    const { id, ending, isWinning } = this.journey.scene;
    const epilogue = this.journey.linesFor(CUES.epilogue()).filter(({ scene }) => (scene ?? id) === id);
    this.state.begin({ name: 'ending' });
    const type = isWinning ? 'endingReached' : 'badEndingReached';
    this.state.announce({ type }, ...texts, ending, ...epilogue.map(({ text }) => text));
  }

  private leave(direction: Direction): void {
    const { adventure, scene } = this.journey;
    const picture = adventure.momentFor(scene.id, direction);
    if (picture === null || this.momentsSeen.includes(picture)) {
      this.enterNextScene(direction);
      return;
    }
    this.momentsSeen.push(picture);
    this.state.begin({ name: 'moment', direction, picture });
    this.state.announce({ type: 'momentShown' });
  }
}
