import { EventQueue } from '../core/EventQueue';
import type { Json } from '../core/Json';
import { Random } from '../core/Random';
import { inputOfSeat, pairOf, type Pair } from '../core/seats';
import { SnapshotCodec } from '../core/SnapshotCodec';
import { TICKS_PER_SECOND } from '../core/time';
import type { Outcome, RunSummary, World } from '../core/World';
import { Attempt, type Failure } from './Attempt';
import type { Course } from './Course';
import { gradeOf, type Grade } from './grade';
import type { Level } from './map/Level';
import { Match, roundTicksOn, type RoundResult } from './Match';
import { USUAL_TERMS, type Terms } from './modes';
import type { NinjaEvent } from './NinjaEvent';
import { IDLE, type NinjaInput } from './NinjaInput';
import { SNAPSHOT_CLASSES } from './snapshotClasses';
import { Stats } from './Stats';
import { summarise, type Ending } from './summarise';
import { MATCH, PARTIES, PHASE_TICKS, type Party } from './tuning';
import { Village } from './Village';

export type Phase =
  | { readonly name: 'ready'; readonly leastTicks: number; readonly mostTicks: number }
  | { readonly name: 'hunting' }
  | { readonly name: 'failed'; readonly failure: Failure }
  | ({ readonly name: 'cleared' } & Grade)
  | { readonly name: 'roundOver'; readonly result: RoundResult };

/** One run of Sakura: a course of levels, and what lasts from one to the next: lives and points, or for two the match. */
export class NinjaWorld implements World<NinjaInput, NinjaEvent> {
  level: number;
  lives: number;
  attempt: Attempt;
  phase: Phase;
  phaseTicks = 0;
  showsRanges = false;
  ending: Ending | null = null;
  /** For each level won, in order. */
  readonly grades: Grade[] = [];
  readonly stats = new Stats();
  /** Null in a run for one. */
  readonly match: Match | null;
  private readonly events = new EventQueue<NinjaEvent>();
  private bankedPoints = 0;
  private readonly random: Random;

  constructor(
    readonly course: Course,
    readonly seed: number,
    private readonly party: Party = PARTIES[1],
    readonly terms: Terms = USUAL_TERMS,
  ) {
    this.lives = terms.challenge.lives;
    this.match = party.seats === 2 ? new Match(course.lastNumber) : null;
    this.random = new Random(seed);
    this.level = course.firstNumber;
    this.attempt = this.newAttempt();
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
    return this.attempt.targetsLeft;
  }

  /** What a win on this tick would earn. */
  get gradeInReach(): Grade {
    return gradeOf(this.attempt, this.currentLevel);
  }

  /** For each level won, in order. */
  get stars(): number[] {
    return this.grades.map(({ stars }) => stars);
  }

  get score(): number {
    const [first, second] = this.scores;
    return first + second;
  }

  /** By seat. An empty one has nothing. */
  get scores(): Pair<number> {
    const banked = this.match?.points ?? ([this.bankedPoints, 0] as const);
    if (this.phase.name !== 'hunting') return banked;
    return pairOf((seat) => banked[seat] + (this.village.players[seat]?.tally.points ?? 0));
  }

  /** On the clock of a round for two. */
  get roundTicksLeft(): number {
    return roundTicksOn(this.currentLevel) - this.attempt.ticks;
  }

  get outcome(): Outcome {
    if (this.ending === null) return 'playing';
    return this.ending === 'passed' || this.ending === 'matchOver' ? 'won' : 'lost';
  }

  /** The last level of a campaign is won, and not in practice. */
  get hasFinished(): boolean {
    return this.ending === 'passed' && this.course.kind === 'campaign';
  }

  get hasGraduated(): boolean {
    return this.hasFinished && this.terms.mode.id === 'campaign';
  }

  get summary(): RunSummary {
    return summarise(this);
  }

  step(input: NinjaInput): readonly NinjaEvent[] {
    if (this.ending !== null) return [];
    this.phaseTicks++;
    if (this.village.players.some(({ seat }) => inputOfSeat(input, seat, IDLE).range)) this.toggleRanges();
    this.ending = input.endRun === true ? 'abandoned' : this.play(input);
    if (this.ending === 'matchOver')
      this.events.emit({ type: 'matchEnded', winner: this.match?.winner ?? null });
    else if (this.ending !== null)
      this.events.emit({ type: this.ending === 'passed' ? 'examPassed' : 'gameOver' });
    return this.events.takeAll();
  }

  /** Ends the pause before a level. */
  startHunt(): void {
    this.enter({ name: 'hunting' });
    this.events.emit({ type: 'levelStarted' });
  }

  snapshot(): Json {
    return codec.encode(this, { course: this.course });
  }

  private play(input: NinjaInput): Ending | null {
    this.advancePhase(input);
    if (this.phase.name !== 'hunting') return null;
    this.attempt.update(this.currentLevel, this.random, input);
    return this.match === null ? this.judgeAttempt(input) : this.judgeRound(this.match, input);
  }

  private judgeAttempt(input: NinjaInput): Ending | null {
    const result = this.attempt.verdict(this.currentLevel, input);
    if (result === null) return null;
    return result === 'won' ? this.win() : this.fail(result, input);
  }

  /** As for one, the end comes before a capture on the same tick. */
  private judgeRound(match: Match, { invincible }: NinjaInput): Ending | null {
    if (this.roundTicksLeft > 0) this.attempt.addDeciderIfLevel(this.currentLevel);
    if (this.targetsLeft > 0 && this.roundTicksLeft > 0) {
      if (invincible !== true) this.attempt.knockDownCaught(this.currentLevel);
      if (this.roundTicksLeft <= MATCH.warningTicks) this.countDown(this.roundTicksLeft);
      return null;
    }
    const result = match.endRound(this.attempt);
    this.enter({ name: 'roundOver', result });
    this.events.emit({ type: 'roundEnded', winner: result.winner });
    return match.isOver ? 'matchOver' : null;
  }

  private countDown(ticksLeft: number): void {
    if (ticksLeft > 0 && ticksLeft % TICKS_PER_SECOND === 0) this.events.emit({ type: 'countedDown' });
  }

  private toggleRanges(): void {
    this.showsRanges = !this.showsRanges;
    this.events.emit({ type: 'rangesToggled' });
  }

  private advancePhase({ move, dash, smoke, decoy }: NinjaInput): void {
    const { phase, phaseTicks } = this;
    if (phase.name === 'ready') {
      if (this.party.countdownTicks !== null) this.countDown(phase.mostTicks - phaseTicks);
      const wantsToStart = move !== null || dash || smoke || decoy === true;
      if (phaseTicks < (wantsToStart ? phase.leastTicks : phase.mostTicks)) return;
      this.startHunt();
    } else if (phase.name !== 'hunting' && phaseTicks >= PHASE_TICKS[phase.name]) {
      if (phase.name !== 'failed') this.level++;
      this.attempt = this.newAttempt();
      this.enter(this.readyPhase(PHASE_TICKS.leastReady, phase.name === 'failed' ? 'again' : 'first'));
    }
  }

  private win(): Ending | null {
    const grade = this.gradeInReach;
    this.bankedPoints += this.village.player.tally.points + grade.bonus;
    this.grades.push(grade);
    this.enter({ name: 'cleared', ...grade });
    this.events.emit({ type: 'levelCleared', stars: grade.stars });
    if (this.level === this.course.lastNumber) return 'passed';

    const { mode, challenge } = this.terms;
    const endsChapter = mode.levelsPerChapter !== null && this.level % mode.levelsPerChapter === 0;
    const earnsLife = mode.lifeBackAtStars !== null && grade.stars >= mode.lifeBackAtStars;
    if (this.lives < challenge.lives && (endsChapter || earnsLife)) {
      this.lives = endsChapter ? challenge.lives : this.lives + 1;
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

  private newAttempt(): Attempt {
    return new Attempt(this.currentLevel, this.party, this.terms.challenge, this.stats, this.events);
  }

  /** A hint that she has not seen yet gets time to be read. */
  private readyPhase(leastTicks: number, visit: 'first' | 'again'): Phase {
    const { countdownTicks } = this.party;
    if (countdownTicks !== null)
      return { name: 'ready', leastTicks: countdownTicks, mostTicks: countdownTicks };
    const hasNews = visit === 'first' && this.currentLevel.settings.hints.length > 0;
    return { name: 'ready', leastTicks, mostTicks: hasNews ? PHASE_TICKS.briefing : PHASE_TICKS.ready };
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.phaseTicks = 0;
  }
}

const codec = new SnapshotCodec({ ...SNAPSHOT_CLASSES, NinjaWorld });
