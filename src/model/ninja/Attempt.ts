import type { EventQueue } from '../core/EventQueue';
import type { Random } from '../core/Random';
import { pairOf } from '../core/seats';
import type { Player } from './cast/Player';
import { fairestCell } from './map/fairestCell';
import type { Level } from './map/Level';
import type { NinjaEvent, PlacedEventType } from './NinjaEvent';
import type { NinjaInput } from './NinjaInput';
import type { Stats } from './Stats';
import type { Noise } from './stealth/Noise';
import { NIGHT_POINTS, type Challenge } from './stealth/tuning';
import type { Skill } from './Surroundings';
import type { Party } from './tuning';
import { Village } from './Village';

export type Failure = 'caught' | 'outraced';

/** One try at one level, with its clock. For two it is a round. */
export class Attempt {
  readonly village: Village;
  ticks = 0;
  /** With those that spawn points have yet to release. */
  targetsLeft: number;
  catches = 0;
  /** By the monsters, in a race. */
  stolen = 0;
  skillsUsed = 0;
  /** Smoke, logs and scrolls. */
  toolsUsed = 0;
  /** Times that a tracker has seen enough to give chase. */
  alarms = 0;
  /** The most trackers that one knock of a log has drawn. */
  mostLured = 0;
  dispelled = 0;
  /** She has been in a monster's cell, hidden by smoke. */
  hasSlippedPast = false;
  /** One more target has come, to settle a round that was level. */
  hasDecider = false;

  constructor(
    level: Level,
    party: Party,
    challenge: Challenge,
    private readonly stats: Stats,
    private readonly events: EventQueue<NinjaEvent>,
  ) {
    this.village = new Village(level, party, challenge);
    this.targetsLeft = level.targetCount;
  }

  /** Everyone moves; then come the players' catches, and then the monsters'. */
  update(level: Level, random: Random, input: NinjaInput): void {
    const { village } = this;
    const emitAt = (type: PlacedEventType, cell: number): void => this.emitAt(type, cell, level);
    this.ticks++;
    this.stats.countTick();
    for (const { tally } of village.players) tally.countTick();
    const noises: Noise[] = [];
    village.update({
      level,
      random,
      input,
      emitAt,
      catches: this.catches,
      makeNoise: (noise) => void noises.push(noise),
      countSkill: (skill) => this.countSkill(skill),
    });
    if (level.hasSightLines) this.settleStealth(noises, level);

    for (const target of village.takeTargetsMetByPlayers()) {
      // Of two who meet it on one tick it goes to whoever is behind, so a lead cannot be kept by shadowing the other.
      const met = village.players.filter((player) => player.catches(target));
      const fewest = Math.min(...met.map(({ tally }) => tally.catches));
      this.scoreCatch(
        met.filter(({ tally }) => tally.catches === fewest),
        target.cell,
        level,
        target.isUnawares,
      );
    }
    if (!level.isRace) return;
    const byMonsters = level.settings.race ? village.takeTargetsMetByMonsters() : [];
    for (const { cell } of [...byMonsters, ...village.takeTargetsMetByRivals()]) {
      this.stolen++;
      this.targetsLeft--;
      emitAt('targetStolen', cell);
    }
  }

  /** For one. The win comes before her capture, so the last catch wins even if a monster reaches her on that tick. */
  verdict(level: Level, { invincible }: NinjaInput): 'won' | Failure | null {
    const { player } = this.village;
    // With half of the targets gone to the monsters, the best that she can do is a tie.
    if (this.stolen * 2 >= level.targetCount) {
      this.events.emit({ type: 'outraced' });
      return 'outraced';
    }
    if (this.targetsLeft === 0) return 'won';
    if (!this.village.meetsMonster(player)) return null;

    this.hasSlippedPast ||= player.isHidden;
    if (player.isHidden || invincible === true) return null;
    this.emitAt('playerCaught', player.cell, level);
    return 'caught';
  }

  /** For two. Whoever has met a monster is knocked down, and one of their catches gets away. */
  knockDownCaught(level: Level): void {
    const { village } = this;
    const caught = village.players.filter((player) => !player.isHidden && village.meetsMonster(player));
    // By cell, so that the order of the freed targets owes nothing to the seats.
    for (const player of caught.sort((a, b) => a.cell - b.cell)) {
      player.knockDown();
      this.stats.countKnockDown();
      this.emitAt('playerKnockedDown', player.cell, level);
      if (player.tally.catches === 0) continue;
      player.tally.loseCatch();
      village.freeTarget(player.cell, level);
      this.targetsLeft++;
      this.emitAt('targetFreed', player.cell, level);
    }
  }

  /** For two. If they are level with no target left, one more comes, once. */
  addDeciderIfLevel(level: Level): void {
    if (this.targetsLeft > 0 || this.hasDecider) return;
    const [first, second] = pairOf((seat) => this.village.playerIn(seat));
    if (first.tally.catches !== second.tally.catches) return;
    const cell = fairestCell(level, [first.cell, second.cell]);
    this.village.freeTarget(cell, level);
    this.targetsLeft++;
    this.hasDecider = true;
    this.emitAt('deciderAppeared', cell, level);
  }

  /** Noises are heard, and then come her touches: of Yoru off his guard, and of his copies under a scroll. */
  private settleStealth(noises: readonly Noise[], level: Level): void {
    const { village } = this;
    for (const noise of noises) this.sound(noise, level);
    if (village.isAnyoneChased) this.stats.countChasedTick();
    for (const player of village.players) {
      const { duellist } = village;
      if (duellist?.isOffGuard === true && player.catches(duellist)) {
        this.scoreCatch([player], duellist.cell, level, true);
        village.touch(duellist, level);
        if (!duellist.isGone) this.emitAt('spawned', duellist.cell, level);
      }
      for (const { cell } of village.tricks.scrollTicks > 0 ? village.dispelTrackersMetBy(player) : []) {
        this.dispelled++;
        player.tally.addPoints(NIGHT_POINTS.dispelled);
        this.emitAt('trackerDispelled', cell, level);
      }
    }
  }

  private sound(noise: Noise, level: Level): void {
    const drawn = this.village.carry(noise, level);
    if (noise.kind === 'log') this.mostLured = Math.max(this.mostLured, drawn);
    if (noise.kind === 'shout') {
      this.alarms++;
      this.stats.countAlarm();
    }
    this.events.emit({ type: 'noise', kind: noise.kind, position: level.map.positionOf(noise.cell) });
  }

  private countSkill(skill: Skill): void {
    this.skillsUsed++;
    if (skill !== 'dash') this.toolsUsed++;
    if (skill === 'smoke') this.stats.countSmokeBomb();
  }

  /** It has two catchers when both met it and were level. */
  private scoreCatch(catchers: readonly Player[], cell: number, level: Level, isUnawares: boolean): void {
    this.stats.countCatch();
    this.catches++;
    this.targetsLeft--;
    const position = level.map.positionOf(cell);
    for (const { tally, seat } of catchers) {
      const points = tally.countCatch(isUnawares ? NIGHT_POINTS.unawares : 0);
      const whose = this.village.players.length > 1 ? { seat } : {};
      this.events.emit({
        type: 'targetCaught',
        position,
        points,
        chain: tally.chain,
        ...whose,
        ...(isUnawares && { isUnawares }),
      });
    }
    if (catchers.length > 1) this.emitAt('deadHeat', cell, level);
  }

  private emitAt(type: PlacedEventType, cell: number, { map }: Level): void {
    this.events.emit({ type, position: map.positionOf(cell) });
  }
}
