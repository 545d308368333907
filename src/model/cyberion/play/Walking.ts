import type { Direction } from '../compass';
import type { Journey } from '../Journey';
import type { PlayState } from '../PlayState';
import { STARTING_ENERGY, WALK_TICKS } from '../tuning';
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
    private readonly fighting: Pick<Fighting, 'start' | 'rollForAmbush'>,
  ) {}

  setOut(direction: Direction): void {
    const { journey, state } = this;
    const { scene } = journey;
    const guard = journey.guardOf(scene, direction);
    const lock = journey.closedLockOf(scene, direction);
    if (guard !== undefined) {
      this.fighting.start(guard, `${guard.name} bars the way.`);
    } else if (lock !== null && !journey.hero.has(lock.key)) {
      state.announce({ type: 'refused' }, lock.refusal);
    } else if (scene.exitTo(direction) === undefined) {
      state.announce({ type: 'refused' }, `There is no way ${direction} from here.`);
    } else {
      state.begin({ name: 'leaving', direction });
      if (lock === null) state.announce({ type: 'walked' });
      else
        state.announce(
          { type: 'unlocked', item: lock.key },
          `Used: ${journey.adventure.item(lock.key).name}.`,
        );
    }
  }

  update(): void {
    const { phase, phaseTicks } = this.state;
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
    const { journey, state } = this;
    const isNew = !journey.hasFound(journey.scene.exitTo(direction) ?? journey.scene.id);
    journey.walk(direction);
    state.begin({ name: 'arriving', direction, isNew });
    if (isNew) state.emit({ type: 'discovered' });
  }

  arrive(isNew: boolean): void {
    const { state } = this;
    const { scene, hero } = this.journey;
    const texts = isNew ? [scene.description] : [];
    if (scene.ending !== '') {
      state.begin({ name: 'ending' });
      state.announce({ type: 'endingReached' }, ...texts, scene.ending);
      return;
    }

    if (scene.rest !== '' && hero.energy < STARTING_ENERGY) {
      hero.rest();
      state.emit({ type: 'rested' });
      texts.push(scene.rest);
    }
    const attacker = this.fighting.rollForAmbush();
    if (attacker !== undefined) {
      this.fighting.start(attacker, ...texts, `${attacker.name} attacks!`);
    } else {
      state.begin({ name: 'exploring' });
      state.tell(...texts);
    }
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
