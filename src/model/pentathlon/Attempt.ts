import type { Pilot } from '../core/GameRules';
import { clamp } from '../core/geometry';
import { Run, type RunSetup } from '../core/Run';
import { DEFAULT_OPTIONS } from '../core/RunOptions';
import { autopilotOf } from '../core/standIns/Mind';
import { playerOf, type PlayerName } from '../core/standIns/players';
import { secondsToTicks, TICKS_PER_SECOND } from '../core/time';
import type { BaseInput, World, WorldEvent } from '../core/World';
import { packInputs, unpackInputs } from '../records/packedInputs';
import type { StoredAttempt } from '../records/Scorecard';
import { checkEach } from '../replay/checkInputs';
import { Ghost, type Footprint } from '../replay/Ghost';
import type { Heat } from './Heat';
import { pointsForProgress, pointsForRace, pointsForTally } from './points';
import { MEDALS, type Medal } from './tuning';

/** Why it is over: the target was reached, time ran out, the event's own condition broke, or the world ended. */
export type Ending = 'reached' | 'time' | 'failed' | 'stopped';

export interface Aim {
  readonly medal: Medal;
  readonly mark: number;
}

/** Only reaching the target is the whole of a race. */
const ALL_BUT_DONE = 0.999;

/** One player's try at one heat. It times and judges the game's own world, and keeps the inputs. */
export class Attempt {
  readonly run: Run;
  readonly limitTicks: number;
  ending: Ending | null = null;
  /** In a race: the furthest that it has got, from 0 to 1, and when it first got there. */
  private furthest = { share: 0, tick: 0 };
  private readonly inputs: string[] = [];

  constructor(readonly heat: Heat) {
    const { rules, event, seed } = heat;
    const { mode, rulesVersion } = event;
    const options = { ...DEFAULT_OPTIONS, ...event.options };
    const setup: RunSetup = {
      mode,
      rulesVersion,
      seed,
      options,
      level: event.levelFor?.(seed) ?? null,
      ranked: false,
    };
    this.run = Run.prepared(rules, setup, event.createWorld?.(setup) ?? rules.createWorld(setup));
    this.limitTicks = secondsToTicks(event.seconds);
  }

  /** Where the inputs lead, whatever points are claimed. Throws at one that no player could have given. */
  static restore(heat: Heat, stored: StoredAttempt): Attempt {
    const attempt = new Attempt(heat);
    for (const input of inputsOf(heat, stored)) attempt.step(input);
    return attempt;
  }

  static ghostOf(name: string, heat: Heat, stored: StoredAttempt): Ghost {
    function* footprints(): Generator<Footprint> {
      const attempt = new Attempt(heat);
      yield attempt.footprint;
      for (const input of inputsOf(heat, stored)) {
        attempt.step(input);
        yield attempt.footprint;
      }
    }
    return new Ghost(name, footprints());
  }

  /** From start to end, by a program. */
  static playedBy(player: PlayerName, heat: Heat): Attempt {
    const attempt = new Attempt(heat);
    const pilot = attempt.pilotFor(player);
    while (!attempt.isOver) attempt.step(pilot.decide(attempt.run.world));
    return attempt;
  }

  get isOver(): boolean {
    return this.ending !== null;
  }

  get isRace(): boolean {
    return this.heat.event.target !== undefined;
  }

  get ticks(): number {
    return this.run.ticks;
  }

  get count(): number {
    return this.heat.event.countOf(this.run.world);
  }

  get points(): number {
    const { medals } = this.heat.event;
    if (!this.isRace) return pointsForTally(this.count, medals);
    if (this.ending !== 'reached') return pointsForProgress(this.furthest.share);
    const [bronze, silver, gold] = [
      secondsToTicks(medals.bronze),
      secondsToTicks(medals.silver),
      secondsToTicks(medals.gold),
    ];
    return pointsForRace(this.ticks, this.limitTicks, { bronze, silver, gold });
  }

  /** What to play for. In a tally, the next medal up and its count; in a race, the best in reach and the seconds left for it. */
  get aim(): Aim | null {
    const { medals } = this.heat.event;
    if (!this.isRace) {
      const medal = MEDALS.findLast((each) => this.count < medals[each]) ?? 'gold';
      return { medal, mark: medals[medal] };
    }
    const ticksLeftFor = (medal: Medal): number => secondsToTicks(medals[medal]) - this.ticks;
    const medal = MEDALS.find((each) => ticksLeftFor(each) >= 0);
    return medal === undefined ? null : { medal, mark: Math.ceil(ticksLeftFor(medal) / TICKS_PER_SECOND) };
  }

  step(input: BaseInput): readonly WorldEvent[] {
    if (this.isOver) return [];
    // The world is given what was recorded, not what was meant, so that a check cannot differ.
    const text = JSON.stringify(input);
    this.inputs.push(text);
    const events = this.run.step({ ...this.heat.rules.idleInput, ...JSON.parse(text) });
    this.judge();
    return events;
  }

  /** In a tally, by the count. In a race, by ticks, and Infinity once it is further than the ghost ever got. */
  leadOver(ghost: Ghost): number {
    if (!this.isRace) return this.count - ghost.standingAt(this.ticks);
    const { share, tick } = this.furthest;
    const level = ghost.firstTickWhen((standing) => standing >= share);
    const beyond = ghost.firstTickWhen((standing) => standing > share);
    return Math.min(level - tick, beyond - this.ticks);
  }

  store(): StoredAttempt {
    const { rules, event, seed } = this.heat;
    return { game: rules.id, event: event.id, seed, inputs: packInputs(this.inputs), points: this.points };
  }

  private get footprint(): Footprint {
    const whereabouts = this.heat.rules.whereaboutsOf?.(this.run.world) ?? null;
    return { whereabouts, standing: this.isRace ? this.furthest.share : this.count };
  }

  /** Breaking the event's condition on the tick that reaches its target is still a failure. */
  private judge(): void {
    const { event } = this.heat;
    const { world, ticks: tick, isOver } = this.run;
    const { target = Infinity } = event;
    if (event.hasFailed?.(world) === true) this.ending = 'failed';
    else if (this.count >= target) this.ending = 'reached';
    else if (isOver) this.ending = 'stopped';
    else if (tick >= this.limitTicks) this.ending = 'time';

    const share =
      this.ending === 'reached'
        ? 1
        : clamp(event.progressOf?.(world) ?? this.count / target, 0, ALL_BUT_DONE);
    if (share > this.furthest.share) this.furthest = { share, tick };
  }

  private pilotFor(player: PlayerName): Pilot<World, BaseInput> {
    const { rules, event } = this.heat;
    const { setup } = this.run;
    const mind = event.createMind?.(setup);
    const own = mind && { createMind: () => mind, createAutopilot: () => autopilotOf(mind) };
    return playerOf(player, { ...rules, ...own }, setup);
  }
}

function inputsOf({ rules, event }: Heat, { inputs }: StoredAttempt): BaseInput[] {
  const texts = unpackInputs(inputs, secondsToTicks(event.seconds));
  checkEach(rules, texts, 1, 0);
  const parsed = texts.map((text): BaseInput => JSON.parse(text));
  if (parsed.some(({ invincible }) => invincible === true))
    throw new Error('It was played with invincibility.');
  return parsed;
}
