import { leastBy } from '../../core/leastBy';
import { Monster } from '../cast/Monster';
import { DIRECTIONS, type Direction } from '../map/Direction';
import type { Level } from '../map/Level';
import type { Quarry, Surroundings } from '../Surroundings';
import { Beat, nextView } from './Beat';
import { reaches, type Noise } from './Noise';
import { HABITS, LOG, TRACKER, type Breed, type Cone, type Habit } from './tuning';

/** Where he last saw or heard something. */
interface Lead {
  readonly place: number;
  readonly isLog?: boolean;
}

/** What he is about. He inspects a log, and flees from a scroll. */
export type Duty =
  | { readonly name: 'patrol' | 'search' | 'inspect' | 'flee' }
  | ({ readonly name: 'suspect' | 'investigate' } & Lead)
  | { readonly name: 'chase'; readonly place: number };

/**
 * A monster on a map with sight lines. He keeps his beat until he suspects something, goes to look, gives chase if he
 * has seen enough, searches where he lost her, and gives up.
 */
export class Tracker extends Monster {
  duty: Duty = { name: 'patrol' };
  /** From 0 to 1, at which he gives chase. */
  suspicion = 0;
  beat: Beat;
  private dutyTicks = 0;
  private trailTicks = 0;

  constructor(
    cell: number,
    level: Level,
    public breed: Breed,
  ) {
    super(cell);
    this.beat = new Beat(cell, level);
    this.facing = this.beat.heading;
  }

  get habit(): Habit {
    return HABITS[this.breed];
  }

  get cone(): Cone {
    if (this.isDistracted) return 'blind';
    return this.duty.name === 'chase' ? this.habit.chaseCone : this.habit.cone;
  }

  /** How far off he hears her steps just now. */
  get earCells(): number {
    return this.isDistracted ? 0 : this.habit.earCells;
  }

  private get isDistracted(): boolean {
    return this.duty.name === 'flee' || this.duty.name === 'inspect';
  }

  /** Says whether it has drawn him from his beat. */
  hear(noise: Noise, { map }: Level): boolean {
    const { name } = this.duty;
    const { earCells, joinsCells } = this.habit;
    if (name === 'chase' || name === 'flee') return false;
    if (noise.kind === 'shout' && map.squaredDistance(noise.cell, this.cell) <= joinsCells * joinsCells) {
      this.giveChase(noise.cell);
      return true;
    }
    if (this.sensesPlayer || !reaches(noise, this.cell, map, earCells)) return false;
    const lead = { place: noise.cell, isLog: noise.kind === 'log' };
    if (lead.isLog && map.squaredDistance(noise.cell, this.cell) <= 2) this.take({ name: 'inspect' });
    else if (name === 'suspect' && this.habit.leashCells === null) this.duty = { name, ...lead };
    else this.take({ name: name === 'patrol' || name === 'suspect' ? 'suspect' : 'investigate', ...lead });
    return name === 'patrol';
  }

  protected override react(surroundings: Surroundings): void {
    this.dutyTicks++;
    if (surroundings.isScrollOpen !== (this.duty.name === 'flee')) {
      this.take({ name: surroundings.isScrollOpen ? 'flee' : 'search' });
      this.suspicion = 0;
    }
    const sensed = surroundings.players.find((player) => this.perceives(player, surroundings));
    this.sensesPlayer = sensed !== undefined;
    if (this.duty.name === 'chase') this.keepTrail(this.duty.place, sensed, surroundings);
    else if (sensed !== undefined) this.growSuspicious(sensed, surroundings);
    else this.suspicion = Math.max(0, this.suspicion - 1 / TRACKER.forgetTicks);
  }

  protected override chooseStep(surroundings: Surroundings): void {
    const { duty } = this;
    switch (duty.name) {
      case 'patrol':
        return this.patrol(surroundings);
      case 'suspect':
        return this.stare(duty, surroundings);
      case 'investigate':
        return this.investigate(duty, surroundings);
      case 'chase':
        return this.chase(duty.place, surroundings);
      case 'search':
        return this.search(surroundings);
      case 'inspect':
        return this.inspect();
      case 'flee':
        return this.flee(surroundings);
    }
  }

  protected take(duty: Duty): void {
    this.duty = duty;
    this.dutyTicks = 0;
  }

  private perceives(player: Quarry, { level, screens }: Surroundings): boolean {
    if (player.isHidden) return false;
    const isHeard = player.isMoving && level.sight.hears(this.cell, this.earCells, player.cell);
    return isHeard || level.sight.sees(this, player.cell, screens);
  }

  private growSuspicious({ cell }: Quarry, { level, challenge, emitAt, makeNoise }: Surroundings): void {
    const cells = Math.sqrt(level.map.squaredDistance(this.cell, cell));
    const ticks = (TRACKER.noticeTicks + TRACKER.noticeTicksPerCell * cells) * challenge.notice;
    if (this.duty.name !== 'suspect') emitAt('trackerSuspicious', this.cell);
    this.suspicion = Math.min(1, this.suspicion + 1 / ticks);
    if (this.suspicion < 1) return this.take({ name: 'suspect', place: cell });
    this.giveChase(cell);
    makeNoise({ kind: 'shout', cell: this.cell });
  }

  private giveChase(place: number): void {
    this.take({ name: 'chase', place });
    this.suspicion = 1;
    this.trailTicks = this.habit.trailTicks;
  }

  /** For a while he follows her without seeing her. Smoke ends that at once. */
  private keepTrail(place: number, sensed: Quarry | undefined, { players, level }: Surroundings): void {
    this.trailTicks = sensed === undefined ? this.trailTicks - 1 : this.habit.trailTicks;
    const prey = sensed ?? leastBy(players, ({ cell }) => level.map.squaredDistance(cell, place));
    if (prey === undefined || prey.isHidden || this.trailTicks <= 0)
      this.take({ name: 'investigate', place });
    else if (prey.cell !== place) this.duty = { name: 'chase', place: prey.cell };
  }

  /** In a race he goes for any target that he sees. */
  private patrol(surroundings: Surroundings): void {
    const { level, targets, screens } = surroundings;
    const prey = level.settings.race
      ? targets.find(({ cell }) => level.sight.sees(this, cell, screens))
      : undefined;
    if (prey !== undefined) this.take({ name: 'investigate', place: prey.cell });
    else this.beat.keep(this.walkerIn(surroundings), level);
  }

  private stare({ place, isLog = false }: Lead, { level }: Surroundings): void {
    const staysPut = this.habit.leashCells !== null;
    if (!this.sensesPlayer) this.faceToward(place, level);
    if (this.dutyTicks < (staysPut ? TRACKER.stareTicks : TRACKER.startleTicks)) return;
    this.take(staysPut ? { name: 'patrol' } : { name: 'investigate', place, isLog });
  }

  private investigate({ place, isLog }: Lead, surroundings: Surroundings): void {
    const ways = this.withinLeash(surroundings.level.errands.waysToward(this.cell, place), surroundings);
    const hasTime = this.dutyTicks < TRACKER.errandTicks;
    if (!hasTime || !this.stepAlong(ways, this.ticksAt('hurry', surroundings), surroundings))
      this.take({ name: isLog === true ? 'inspect' : 'search' });
  }

  /** He is bent over it for as long as it keeps knocking. */
  private inspect(): void {
    if (this.dutyTicks > LOG.knockEveryTicks) this.take({ name: 'search' });
  }

  private chase(place: number, surroundings: Surroundings): void {
    if (this.dutyTicks < TRACKER.shoutTicks) return;
    const { level } = surroundings;
    const prey = surroundings.players.find(({ cell }) => cell === place);
    const cutOff = prey === undefined ? [] : this.waysToCutOff(prey, level);
    const ways =
      cutOff.length > 0 ? cutOff : level.pathsToPlayers[prey?.seat ?? 0].waysToward(this.cell, place);
    if (
      !this.stepAlong(this.withinLeash(ways, surroundings), this.ticksAt('run', surroundings), surroundings)
    )
      this.faceToward(place, level);
  }

  /** None if that is not his habit, or if he is near enough to go straight for her. */
  private waysToCutOff({ cell, facing }: Quarry, { map, errands }: Level): Direction[] {
    const { leadCells } = this.habit;
    if (leadCells === 0 || map.squaredDistance(this.cell, cell) <= leadCells * leadCells) return [];
    let aim = cell;
    for (let step = 0; step < leadCells; step++) aim = map.neighbour(aim, facing) ?? aim;
    return errands.waysToward(this.cell, aim);
  }

  private search({ level, emitAt }: Surroundings): void {
    if (this.dutyTicks % TRACKER.searchTurnTicks === 0) this.facing = nextView(this.cell, this.facing, level);
    if (this.dutyTicks < TRACKER.searchTicks) return;
    this.take({ name: 'patrol' });
    emitAt('trackerGaveUp', this.cell);
  }

  private flee(surroundings: Surroundings): void {
    const threats = surroundings.players.map(({ cell }) => cell);
    this.stepAway(threats, this.ticksAt('walk', surroundings), surroundings);
  }

  private withinLeash(ways: readonly Direction[], { level: { map } }: Surroundings): readonly Direction[] {
    const { leashCells } = this.habit;
    if (leashCells === null) return ways;
    return ways.filter(
      (way) =>
        map.squaredDistance(map.neighbour(this.cell, way) ?? this.cell, this.beat.post) <=
        leashCells * leashCells,
    );
  }

  private faceToward(place: number, { map }: Level): void {
    if (place === this.cell) return;
    const [from, to] = [map.positionOf(this.cell), map.positionOf(place)];
    const [across, down] = [to.x - from.x, to.y - from.y];
    const leads = [-down, across, down, -across];
    this.facing = DIRECTIONS[leads.indexOf(Math.max(...leads))] ?? this.facing;
  }

  private ticksAt(gait: keyof typeof TRACKER.gaits, { level, challenge }: Surroundings): number {
    return Math.ceil(this.ticksPerCell(level) * TRACKER.gaits[gait] * (gait === 'run' ? challenge.run : 1));
  }
}
