import { EventQueue } from '../core/EventQueue';
import type { Json } from '../core/Json';
import { Random } from '../core/Random';
import { SnapshotCodec } from '../core/SnapshotCodec';
import type { Outcome, RunSummary, World } from '../core/World';
import { Attempt, type Failure } from './Attempt';
import type { Course } from './Course';
import { bonusFor, starsFor } from './grade';
import type { Level } from './map/Level';
import type { NinjaEvent } from './NinjaEvent';
import type { NinjaInput } from './NinjaInput';
import { SNAPSHOT_CLASSES } from './snapshotClasses';
import { Stats } from './Stats';
import { summarise, type Ending } from './summarise';
import { LIVES, MOST_STARS, PHASE_TICKS } from './tuning';
import { Village } from './Village';

export type Phase =
  | { readonly name: 'ready'; readonly leastTicks: number; readonly mostTicks: number }
  | { readonly name: 'hunting' }
  | { readonly name: 'failed'; readonly failure: Failure }
  | { readonly name: 'cleared'; readonly stars: number; readonly bonus: number };

/** One run of Sakura: a course of levels, and the lives and points that last from one to the next. */
export class NinjaWorld implements World<NinjaInput, NinjaEvent> {
  level: number;
  lives = LIVES;
  attempt: Attempt;
  phase: Phase;
  phaseTicks = 0;
  showsRanges = false;
  ending: Ending | null = null;
  /** For each level won, in order. */
  readonly stars: number[] = [];
  readonly stats = new Stats();
  private readonly events = new EventQueue<NinjaEvent>();
  private bankedPoints = 0;
  private readonly random: Random;

  constructor(
    readonly course: Course,
    seed: number,
  ) {
    this.random = new Random(seed);
    this.level = course.firstNumber;
    this.attempt = new Attempt(this.currentLevel, this.stats, this.events);
    this.phase = this.readyPhase(0, 'first');
  }

  static restore(snapshot: Json, course: Course): NinjaWorld {
    return codec.decode(snapshot, NinjaWorld, { course });
  }

  get currentLevel(): Level {
    return this.course.levelAt(this.level);
  }

  get village(): Village {
    return this.attempt.village;
  }

  /** With those that spawn points have yet to release. */
  get targetsLeft(): number {
    return this.currentLevel.targetCount - this.attempt.catches - this.attempt.stolen;
  }

  /** What a win on this tick would earn. */
  get starsInReach(): number {
    return starsFor(this.attempt.ticks, this.currentLevel.parTicks);
  }

  get score(): number {
    return this.bankedPoints + (this.phase.name === 'hunting' ? this.attempt.points : 0);
  }

  get outcome(): Outcome {
    if (this.ending === null) return 'playing';
    return this.ending === 'passed' ? 'won' : 'lost';
  }

  get hasGraduated(): boolean {
    return this.ending === 'passed' && this.course.kind === 'campaign';
  }

  get summary(): RunSummary {
    return summarise(this);
  }

  step(input: NinjaInput): readonly NinjaEvent[] {
    if (this.ending !== null) return [];
    this.phaseTicks++;
    if (input.range) this.toggleRanges();
    this.ending = input.endRun === true ? 'abandoned' : this.play(input);
    if (this.ending !== null)
      this.events.emit({ type: this.ending === 'passed' ? 'examPassed' : 'gameOver' });
    return this.events.takeAll();
  }

  snapshot(): Json {
    return codec.encode(this, { course: this.course });
  }

  private play(input: NinjaInput): Ending | null {
    this.advancePhase(input);
    if (this.phase.name !== 'hunting') return null;
    const result = this.attempt.update(this.currentLevel, this.random, input);
    if (result === null) return null;
    return result === 'won' ? this.win() : this.fail(result, input);
  }

  private toggleRanges(): void {
    this.showsRanges = !this.showsRanges;
    this.events.emit({ type: 'rangesToggled' });
  }

  private advancePhase({ move, dash, smoke }: NinjaInput): void {
    const { phase, phaseTicks } = this;
    if (phase.name === 'ready') {
      const wantsToStart = move !== null || dash || smoke;
      if (phaseTicks < (wantsToStart ? phase.leastTicks : phase.mostTicks)) return;
      this.enter({ name: 'hunting' });
      this.events.emit({ type: 'levelStarted' });
    } else if (phase.name !== 'hunting' && phaseTicks >= PHASE_TICKS[phase.name]) {
      if (phase.name === 'cleared') this.level++;
      this.attempt = new Attempt(this.currentLevel, this.stats, this.events);
      this.enter(this.readyPhase(PHASE_TICKS.leastReady, phase.name === 'cleared' ? 'first' : 'again'));
    }
  }

  private win(): Ending | null {
    const { ticks, points } = this.attempt;
    const stars = this.starsInReach;
    const bonus = bonusFor(ticks, this.currentLevel.parTicks);
    this.bankedPoints += points + bonus;
    this.stars.push(stars);
    this.enter({ name: 'cleared', stars, bonus });
    this.events.emit({ type: 'levelCleared', stars });

    if (this.level === this.course.lastNumber) return 'passed';
    if (stars === MOST_STARS && this.lives < LIVES) {
      this.lives++;
      this.events.emit({ type: 'lifeRegained' });
    }
    return null;
  }

  private fail(failure: Failure, { invincible }: NinjaInput): Ending | null {
    this.stats.countFailure();
    if (invincible !== true) this.lives--;
    this.enter({ name: 'failed', failure });
    return this.lives === 0 ? failure : null;
  }

  /** A hint that she has not seen yet gets time to be read. */
  private readyPhase(leastTicks: number, visit: 'first' | 'again'): Phase {
    const hasNews = visit === 'first' && this.currentLevel.settings.hints.length > 0;
    return { name: 'ready', leastTicks, mostTicks: hasNews ? PHASE_TICKS.briefing : PHASE_TICKS.ready };
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.phaseTicks = 0;
  }
}

const codec = new SnapshotCodec({ ...SNAPSHOT_CLASSES, NinjaWorld });
