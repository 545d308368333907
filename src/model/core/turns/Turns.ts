import { isJsonArray, isJsonObject, type Json } from '../Json';
import { inputOfSeat, otherSeat, pairOf, type Pair, type Seat } from '../seats';
import { TURN_TICKS } from '../tuning';
import type { BaseInput, Outcome, RunSummary, World, WorldEvent } from '../World';
import { summariseTurns } from './summariseTurns';
import type { TurnEvent } from './TurnEvent';
import type { TurnRules } from './TurnRules';
import { turnStateSchema, type TurnPhase, type TurnState } from './TurnState';

const FIRST_CARD: TurnState = { seat: 0, phase: { name: 'card', ticks: 0 } };

/** Fewer than a number holds, which drops the error of adding fractions such as money. */
const SCORE_DIGITS = 15;

/** A run for two who take turns. Each has a world for one, which knows nothing of the other and stands still while it waits. */
export class Turns<W extends World<Input>, Input extends BaseInput> implements World<Input> {
  /** For a view, which knows the model's types but not its classes. */
  readonly takesTurns = true;
  seat: Seat;
  phase: TurnPhase;

  constructor(
    private readonly rules: TurnRules<W, Input>,
    private readonly idleInput: Input,
    readonly worlds: Pair<W>,
    { seat, phase }: TurnState = FIRST_CARD,
  ) {
    this.seat = seat;
    this.phase = phase;
  }

  static restore<W extends World<Input>, Input extends BaseInput>(
    rules: TurnRules<W, Input>,
    idleInput: Input,
    snapshot: Json,
    restoreWorld: (snapshot: Json) => W,
  ): Turns<W, Input> {
    const { data: state } = turnStateSchema.safeParse(snapshot);
    const worlds = isJsonObject(snapshot) ? snapshot.worlds : null;
    if (state === undefined || !isJsonArray(worlds))
      throw new TypeError('The snapshot is not one of two players taking turns.');
    return new Turns(
      rules,
      idleInput,
      pairOf((seat) => restoreWorld(worlds[seat] ?? null)),
      state,
    );
  }

  get current(): W {
    return this.worlds[this.seat];
  }

  get waiting(): W {
    return this.worlds[otherSeat(this.seat)];
  }

  /** Who has done better so far, if either. */
  get leader(): Seat | null {
    const lead = this.rules.compare(...this.worlds);
    if (lead === 0) return null;
    return lead > 0 ? 0 : 1;
  }

  get score(): number {
    return Number((this.current.score + this.waiting.score).toPrecision(SCORE_DIGITS));
  }

  get level(): number {
    return Math.max(this.current.level, this.waiting.level);
  }

  /** Won if either has beaten the game. Which has beaten the other is in the summary. */
  get outcome(): Outcome {
    if (this.phase.name !== 'over') return 'playing';
    return !this.phase.wasEnded && this.worlds.some(({ outcome }) => outcome === 'won') ? 'won' : 'lost';
  }

  get summary(): RunSummary {
    return summariseTurns(this.rules, this.worlds, this.phase);
  }

  /** Beside its own events, it gives only those of the world whose turn it is. */
  step(input: Input): readonly WorldEvent[] {
    const { phase } = this;
    if (phase.name === 'over') return [];
    if (input.endRun === true) return this.endRun();

    const intents = inputOfSeat(input, this.seat, this.idleInput);
    switch (phase.name) {
      case 'card':
        return this.showCard(phase.ticks + 1, intents);
      case 'playing':
        return this.play(intents);
      case 'handover':
        return this.handOver(phase.ticksLeft - 1);
    }
  }

  snapshot(): Json {
    return { seat: this.seat, phase: this.phase, worlds: this.worlds.map((world) => world.snapshot()) };
  }

  private showCard(ticks: number, intents: Input): TurnEvent[] {
    const isReady = ticks >= TURN_TICKS.shortestCard && this.rules.isReady(intents);
    const begins = isReady || ticks >= TURN_TICKS.longestCard;
    this.phase = begins ? { name: 'playing' } : { name: 'card', ticks };
    return begins ? [{ type: 'turnBegan' }] : [];
  }

  private play(intents: Input): readonly WorldEvent[] {
    const { current, waiting } = this;
    const events = current.step(intents);
    if (isOut(current)) {
      this.phase = isOut(waiting)
        ? { name: 'over', winner: this.winner, wasEnded: false }
        : { name: 'handover', ticksLeft: TURN_TICKS.lastHandover };
    } else if (!isOut(waiting) && this.rules.isTurnOver?.(current) === true) {
      this.phase = { name: 'handover', ticksLeft: TURN_TICKS.handover };
    }
    return events;
  }

  private handOver(ticksLeft: number): TurnEvent[] {
    if (ticksLeft > 0) {
      this.phase = { name: 'handover', ticksLeft };
      return [];
    }
    this.seat = otherSeat(this.seat);
    this.phase = { name: 'card', ticks: 0 };
    return [{ type: 'turnCalled' }];
  }

  private endRun(): readonly WorldEvent[] {
    this.phase = { name: 'over', winner: this.winner, wasEnded: true };
    return this.current.step({ ...this.idleInput, endRun: true });
  }

  /** Whoever leads one who has had their whole game. So nobody wins by ending the run while ahead. */
  private get winner(): Seat | null {
    const { leader } = this;
    return leader !== null && isOut(this.worlds[otherSeat(leader)]) ? leader : null;
  }
}

function isOut({ outcome }: Pick<World, 'outcome'>): boolean {
  return outcome !== 'playing';
}
