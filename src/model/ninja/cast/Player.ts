import { inputOfSeat, type Seat } from '../../core/seats';
import { OPPOSITE, type Direction } from '../map/Direction';
import { IDLE, type NinjaInput } from '../NinjaInput';
import { noiseOfGround } from '../stealth/Noise';
import { Tally } from '../Tally';
import { DASH, MATCH, PLAYER, SMOKE } from '../tuning';
import { Character } from './Character';
import { OCCUPANT } from './Occupancy';
import type { Surroundings } from '../Surroundings';
import { TurnMemory } from './TurnMemory';

/** Sakura or, in the second seat, Yoru himself. The two pass through each other. */
export class Player extends Character {
  readonly tally = new Tally();
  smokeBombs = 0;
  logs = 0;
  hiddenTicks = 0;
  rechargeTicks = 0;
  /** Until a player who has been knocked down gets up. */
  downTicks = 0;
  private dashCellsLeft = 0;
  private readonly turns = new TurnMemory();

  constructor(
    cell: number,
    readonly seat: Seat = 0,
  ) {
    super(cell);
  }

  get isDown(): boolean {
    return this.downTicks > 0;
  }

  get isHidden(): boolean {
    return this.hiddenTicks > 0;
  }

  get isDashing(): boolean {
    return this.stride.durationTicks === DASH.ticksPerCell && !this.stride.isStanding;
  }

  get isMoving(): boolean {
    return !this.stride.isStanding;
  }

  addLogs(count: number): void {
    this.logs += count;
  }

  addSmokeBombs(count: number): void {
    this.smokeBombs += count;
  }

  catches({ stride }: Character): boolean {
    return !this.isDown && stride.meets(this.stride);
  }

  /** The monsters lose interest until a little after the player is up again. */
  knockDown(): void {
    this.downTicks = MATCH.downTicks;
    this.hiddenTicks = MATCH.downTicks + MATCH.graceTicks;
    this.dashCellsLeft = 0;
    this.turns.forget();
  }

  protected get occupant(): number {
    return OCCUPANT.player;
  }

  protected get blockedBy(): number {
    return OCCUPANT.wall;
  }

  protected react(surroundings: Surroundings): void {
    if (this.isDown) this.downTicks--;
    const { move, dash, smoke, decoy } = this.inputFrom(surroundings);
    if (this.hiddenTicks > 0 && --this.hiddenTicks === 0) surroundings.emitAt('smokeCleared', this.cell);
    if (this.rechargeTicks > 0 && --this.rechargeTicks === 0) surroundings.emitAt('dashRecharged', this.cell);

    this.turns.note(move, this.facing);
    if (this.stride.isUnderWay && move === OPPOSITE[this.facing]) this.turnBack();
    if (smoke) this.throwSmoke(surroundings);
    if (decoy === true && surroundings.level.hasSightLines) this.throwLog(surroundings);
    if (dash) this.dash(surroundings);
  }

  protected chooseStep(surroundings: Surroundings): void {
    const { move, orElse } = this.inputFrom(surroundings);
    const { wish } = this.turns;
    const runsOn = this.dashCellsLeft > 0 || (wish !== null && this.nearsOpening(wish, surroundings));
    const ticks = this.dashCellsLeft > 0 ? DASH.ticksPerCell : PLAYER.ticksPerCell;

    for (const direction of [wish, move, runsOn ? this.facing : null, orElse]) {
      if (direction === null || !this.step(direction, ticks, surroundings)) continue;
      if (direction === wish) this.turns.forget();
      this.dashCellsLeft = Math.max(0, this.dashCellsLeft - 1);
      surroundings.emitAt('stepped', this.cell);
      this.tread(surroundings);
      return;
    }

    this.dashCellsLeft = 0;
    if (move === null) return;
    if (!this.stride.isStanding || move !== this.facing) surroundings.emitAt('bumped', this.cell);
    this.facing = move;
  }

  private inputFrom({ input }: Surroundings): NinjaInput {
    return this.isDown ? IDLE : inputOfSeat(input, this.seat, IDLE);
  }

  /** Whether she is on the move, and a turn that is blocked here is open just ahead. */
  private nearsOpening(turn: Direction, surroundings: Surroundings): boolean {
    let cell = this.stride.isStanding ? null : this.cell;
    for (let ahead = 0; ahead < PLAYER.turnReachCells && cell !== null; ahead++) {
      cell = this.openingToward(this.facing, surroundings, cell);
      if (cell !== null && this.openingToward(turn, surroundings, cell) !== null) return true;
    }
    return false;
  }

  private tread({ level, makeNoise }: Surroundings): void {
    const cell = this.stride.destination;
    const kind = noiseOfGround(level.map.codeAt(cell));
    if (kind !== null) makeNoise({ kind, cell });
  }

  private throwLog(surroundings: Surroundings): void {
    const landing = this.logs > 0 ? surroundings.level.sight.landingFrom(this.cell, this.facing) : null;
    surroundings.emitAt(landing === null ? 'skillRefused' : 'logThrown', this.cell);
    if (landing === null) return;
    surroundings.countSkill('log');
    this.logs--;
    surroundings.throwLog(this.cell, landing);
  }

  private turnBack(): void {
    this.stride.reverse();
    this.facing = OPPOSITE[this.facing];
    this.turns.forget();
  }

  private throwSmoke(surroundings: Surroundings): void {
    // A second press while she is hidden would only waste a bomb.
    const canThrow = this.smokeBombs > 0 && this.hiddenTicks < SMOKE.hidesTicks / 3;
    surroundings.emitAt(canThrow ? 'smokeThrown' : 'skillRefused', this.cell);
    if (!canThrow) return;
    surroundings.countSkill('smoke');
    this.smokeBombs--;
    this.hiddenTicks = SMOKE.hidesTicks;
  }

  private dash(surroundings: Surroundings): void {
    const ways = [this.inputFrom(surroundings).move ?? this.facing, this.facing];
    const hasRoom =
      this.stride.isUnderWay || ways.some((way) => this.openingToward(way, surroundings) !== null);
    const canDash = this.rechargeTicks === 0 && hasRoom;
    surroundings.emitAt(canDash ? 'dashed' : 'skillRefused', this.cell);
    if (!canDash) return;
    surroundings.countSkill('dash');
    surroundings.makeNoise({ kind: 'dash', cell: this.cell });
    this.rechargeTicks = DASH.rechargeTicks;
    this.dashCellsLeft = DASH.cells;
    if (this.stride.isUnderWay) this.stride.retime(DASH.ticksPerCell);
  }
}
