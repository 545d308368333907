import type { Json } from '../core/Json';
import { Random } from '../core/Random';
import { SnapshotCodec } from '../core/SnapshotCodec';
import { formatTicks } from '../core/time';
import type { Outcome, RunSummary, World } from '../core/World';
import { Attempt, type Failure } from './Attempt';
import { Monster } from './cast/Monster';
import { MovingWall } from './cast/MovingWall';
import { Player } from './cast/Player';
import { SpawnPoint } from './cast/SpawnPoint';
import { Stride } from './cast/Stride';
import { Target } from './cast/Target';
import { TurnMemory } from './cast/TurnMemory';
import type { Course } from './Course';
import { bonusFor, starsFor } from './grade';
import type { Level } from './map/Level';
import type { NinjaEvent } from './NinjaEvent';
import type { NinjaInput } from './NinjaInput';
import { LIVES, MOST_STARS, PHASE_TICKS } from './tuning';
import { Village } from './Village';

export type Phase =
  | { readonly name: 'ready'; readonly leastTicks: number; readonly mostTicks: number }
  | { readonly name: 'hunting' }
  | { readonly name: 'failed'; readonly failure: Failure }
  | { readonly name: 'cleared'; readonly stars: number; readonly bonus: number };

type Ending = Failure | 'passed' | 'abandoned';

const REASONS: Readonly<Record<Ending, string>> = {
  passed: 'Every copy is rounded up. Master Sagi almost smiles.',
  caught: 'Yoru tracked you down.',
  outraced: 'Yoru won the race.',
  abandoned: 'You ended the run.',
};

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
  readonly totals = { ticks: 0, catches: 0, failures: 0, smokeBombs: 0 };
  private bankedPoints = 0;
  private readonly random: Random;

  constructor(
    readonly course: Course,
    seed: number,
  ) {
    this.random = new Random(seed);
    this.level = course.firstNumber;
    this.attempt = new Attempt(this.currentLevel);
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
    return {
      reason: this.ending === null ? '' : REASONS[this.ending],
      figures: [
        { label: 'Levels won', value: String(this.stars.length) },
        { label: 'Stars', value: String(this.stars.reduce((sum, stars) => sum + stars, 0)) },
        { label: 'Catches', value: String(this.totals.catches) },
        { label: 'Time', value: formatTicks(this.totals.ticks) },
      ],
    };
  }

  step(input: NinjaInput): readonly NinjaEvent[] {
    const events: NinjaEvent[] = [];
    if (this.ending !== null) return events;
    this.phaseTicks++;
    if (input.range) {
      this.showsRanges = !this.showsRanges;
      events.push({ type: 'rangesToggled' });
    }
    if (input.endRun === true) this.end('abandoned', events);
    else this.advancePhase(events, input);
    if (this.ending === null && this.phase.name === 'hunting') this.hunt(input, events);
    return events;
  }

  snapshot(): Json {
    return codec.encode(this, { course: this.course });
  }

  private advancePhase(events: NinjaEvent[], { move, dash, smoke }: NinjaInput): void {
    const { phase, phaseTicks } = this;
    if (phase.name === 'ready') {
      const wantsToStart = move !== null || dash || smoke;
      if (phaseTicks < (wantsToStart ? phase.leastTicks : phase.mostTicks)) return;
      this.enter({ name: 'hunting' });
      events.push({ type: 'levelStarted' });
    } else if (phase.name !== 'hunting' && phaseTicks >= PHASE_TICKS[phase.name]) {
      if (phase.name === 'cleared') this.level++;
      this.attempt = new Attempt(this.currentLevel);
      this.enter(this.readyPhase(PHASE_TICKS.leastReady, phase.name === 'cleared' ? 'first' : 'again'));
    }
  }

  private hunt(input: NinjaInput, events: NinjaEvent[]): void {
    const result = this.attempt.update(this.currentLevel, this.random, input, events);
    this.totals.ticks++;
    for (const { type } of events) {
      if (type === 'targetCaught') this.totals.catches++;
      if (type === 'smokeThrown') this.totals.smokeBombs++;
    }
    if (result === 'won') this.win(events);
    else if (result !== null) this.fail(result, input, events);
  }

  private win(events: NinjaEvent[]): void {
    const { ticks, points } = this.attempt;
    const stars = this.starsInReach;
    const bonus = bonusFor(ticks, this.currentLevel.parTicks);
    this.bankedPoints += points + bonus;
    this.stars.push(stars);
    this.enter({ name: 'cleared', stars, bonus });
    events.push({ type: 'levelCleared', stars });

    if (this.level === this.course.lastNumber) {
      this.end('passed', events);
    } else if (stars === MOST_STARS && this.lives < LIVES) {
      this.lives++;
      events.push({ type: 'lifeRegained' });
    }
  }

  private fail(failure: Failure, { invincible }: NinjaInput, events: NinjaEvent[]): void {
    this.totals.failures++;
    if (invincible !== true) this.lives--;
    this.enter({ name: 'failed', failure });
    if (this.lives === 0) this.end(failure, events);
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

  private end(ending: Ending, events: NinjaEvent[]): void {
    this.ending = ending;
    events.push({ type: ending === 'passed' ? 'examPassed' : 'gameOver' });
  }
}

const codec = new SnapshotCodec({
  NinjaWorld,
  Attempt,
  Village,
  Player,
  Monster,
  Target,
  MovingWall,
  SpawnPoint,
  Stride,
  TurnMemory,
  Random,
});
