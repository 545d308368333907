import { withoutGone } from '../core/Entity';
import type { NonEmpty } from '../core/NonEmpty';
import { SEATS, type Seat } from '../core/seats';
import { castFactoryFor, type CastMember } from './cast/castFactory';
import { OCCUPANT, Occupancy } from './cast/Occupancy';
import { Monster } from './cast/Monster';
import { MovingWall } from './cast/MovingWall';
import { Player } from './cast/Player';
import { SpawnPoint } from './cast/SpawnPoint';
import { Target } from './cast/Target';
import type { Level } from './map/Level';
import { cellsWith } from './map/MapDraft';
import { Duellist } from './stealth/Duellist';
import type { Noise } from './stealth/Noise';
import { Rival } from './stealth/Rival';
import { NO_SCREENS, type Screens } from './stealth/Sight';
import { Tracker } from './stealth/Tracker';
import { Tricks } from './stealth/Tricks';
import type { Challenge } from './stealth/tuning';
import { WaryTarget } from './stealth/WaryTarget';
import type { Surroundings } from './Surroundings';
import { CODE, SMOKE, type Party } from './tuning';

type Given = Pick<
  Surroundings,
  'level' | 'random' | 'input' | 'catches' | 'makeNoise' | 'countSkill' | 'emitAt'
>;

/** Everyone and everything on a level's map. It moves them and says who has met; `Attempt` draws the consequences. */
export class Village {
  /** By seat. All start on the map's one player cell, so that none has the better start. */
  readonly players: NonEmpty<Player>;
  monsters: Monster[] = [];
  targets: Target[] = [];
  readonly rivals: Rival[] = [];
  readonly movingWalls: MovingWall[] = [];
  readonly spawnPoints: SpawnPoint[] = [];
  /** The cells where one still lies. */
  smokeBombs: number[];
  readonly tricks: Tricks;

  constructor(
    level: Level,
    private readonly party: Party,
    private readonly challenge: Challenge,
  ) {
    const { map, settings } = level;
    const castFactory = castFactoryFor(level);
    const cast = cellsWith(map, ...castFactory.codes).map((cell) =>
      castFactory.create(map.codeAt(cell), cell),
    );
    const player = cast.find((member) => member instanceof Player);
    if (player === undefined) throw new RangeError('The map has no player.');
    this.players = [player, ...SEATS.slice(1, party.seats).map((seat) => new Player(player.cell, seat))];
    for (const each of this.players) {
      each.addSmokeBombs(Math.min(SMOKE.mostCarried, settings.smoke + challenge.extraSmoke));
      each.addLogs(level.hasSightLines ? settings.logs : 0);
    }
    this.tricks = new Tricks(map);
    this.smokeBombs = cellsWith(map, CODE.smokeBomb);
    for (const member of cast) this.admit(member);
  }

  /** Sakura. */
  get player(): Player {
    return this.players[0];
  }

  /** The monsters, on a map with sight lines. */
  get trackers(): Tracker[] {
    return this.monsters.filter((monster) => monster instanceof Tracker);
  }

  get waryTargets(): WaryTarget[] {
    return this.targets.filter((target) => target instanceof WaryTarget);
  }

  get duellist(): Duellist | undefined {
    return this.monsters.find((monster) => monster instanceof Duellist);
  }

  get isAnyoneChased(): boolean {
    return this.monsters.some((monster) => monster instanceof Tracker && monster.duty.name === 'chase');
  }

  get screens(): Screens {
    return this.movingWalls.length === 0 ? NO_SCREENS : new Set(this.movingWalls.map(({ cell }) => cell));
  }

  playerIn(seat: Seat): Player {
    const player = this.players[seat];
    if (player === undefined) throw new RangeError('Nobody plays in the second seat.');
    return player;
  }

  update(given: Given): void {
    const { party, challenge, players, monsters, targets, rivals, movingWalls, spawnPoints, tricks } = this;
    const { level, random, input, catches, makeNoise, countSkill, emitAt } = given;
    const occupancy = new Occupancy();
    occupancy.addAll(players, OCCUPANT.player);
    occupancy.addAll(monsters, OCCUPANT.monster);
    occupancy.addAll(targets, OCCUPANT.target);
    occupancy.addAll(movingWalls, OCCUPANT.wall);

    const surroundings: Surroundings = {
      level,
      random,
      input,
      occupancy,
      party,
      challenge,
      players,
      targets,
      catches,
      makeNoise,
      countSkill,
      emitAt,
      screens: NO_SCREENS,
      isScrollOpen: tricks.scrollTicks > 0,
      spawn: (code, cell) => this.admit(castFactoryFor(level).create(code, cell)),
      throwLog: (from, to) => tricks.throwLog(from, to),
    };
    for (const group of [players, movingWalls, spawnPoints])
      for (const member of group) member.update(surroundings);
    // Eyes go by where the walls have just slid to, which is where they are drawn.
    const watched =
      level.hasSightLines && movingWalls.length > 0
        ? { ...surroundings, screens: this.screens }
        : surroundings;
    for (const group of [targets, monsters, rivals]) for (const member of group) member.update(watched);
    tricks.update(players, surroundings);

    // Two who reach a bomb on one tick get one each.
    const finders = players.filter(
      ({ smokeBombs, cell }) => smokeBombs < SMOKE.mostCarried && this.smokeBombs.includes(cell),
    );
    for (const finder of finders) {
      this.smokeBombs = this.smokeBombs.filter((cell) => cell !== finder.cell);
      finder.addSmokeBombs(1);
      emitAt('smokeCollected', finder.cell);
    }
  }

  /** Gives the number of trackers that it has drawn from their beats. */
  carry(noise: Noise, level: Level): number {
    for (const listener of [...this.waryTargets, ...this.rivals]) listener.hear(noise, level);
    return this.trackers.filter((tracker) => tracker.hear(noise, level)).length;
  }

  /** Under a scroll a copy of Yoru vanishes at her touch. He himself does not. */
  dispelTrackersMetBy({ stride }: Player): Monster[] {
    const met = this.monsters.filter(
      (monster) => !(monster instanceof Duellist) && monster.stride.meets(stride),
    );
    for (const monster of met) monster.dispel();
    this.monsters = withoutGone(this.monsters);
    return met;
  }

  touch(duellist: Duellist, level: Level): void {
    const taken = [...this.players, ...this.monsters, ...this.movingWalls].flatMap(({ stride }) => [
      stride.origin,
      stride.destination,
    ]);
    duellist.beTouched(level, (cell) => !taken.includes(cell));
    this.monsters = withoutGone(this.monsters);
  }

  takeTargetsMetByRivals(): Target[] {
    return this.takeTargets((target) => {
      const taker = this.rivals.find((rival) => rival.catches(target));
      taker?.tieUp();
      return taker !== undefined;
    });
  }

  meetsMonster(player: Player): boolean {
    return this.monsters.some(({ stride }) => stride.meets(player.stride));
  }

  takeTargetsMetByPlayers(): Target[] {
    const { players } = this;
    return this.takeTargets((target) => {
      for (const player of players) if (player.catches(target)) return true;
      return false;
    });
  }

  takeTargetsMetByMonsters(): Target[] {
    const monsterIn = new Map(this.monsters.map(({ cell, stride }) => [cell, stride]));
    return this.takeTargets(({ stride }) =>
      [stride.cell, stride.previousCell].some((cell) => monsterIn.get(cell)?.meets(stride)),
    );
  }

  freeTarget(cell: number, level: Level): void {
    this.admit(castFactoryFor(level).create(CODE.target, cell));
  }

  private takeTargets(isMet: (target: Target) => boolean): Target[] {
    const met = this.targets.filter(isMet);
    for (const target of met) target.beCaught();
    if (met.length > 0) this.targets = withoutGone(this.targets);
    return met;
  }

  private admit(member: CastMember): void {
    if (member instanceof Monster) this.monsters.push(member);
    if (member instanceof Target) this.targets.push(member);
    if (member instanceof Rival) this.rivals.push(member);
    if (member instanceof MovingWall) this.movingWalls.push(member);
    if (member instanceof SpawnPoint) this.spawnPoints.push(member);
  }
}
