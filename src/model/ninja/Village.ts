import { withoutGone } from '../core/Entity';
import type { NonEmpty } from '../core/NonEmpty';
import { SEATS, type Seat } from '../core/seats';
import { castFactory, type CastMember } from './cast/castFactory';
import { OCCUPANT, Occupancy } from './cast/Occupancy';
import { Monster } from './cast/Monster';
import { MovingWall } from './cast/MovingWall';
import { Player } from './cast/Player';
import { SpawnPoint } from './cast/SpawnPoint';
import { Target } from './cast/Target';
import type { Level } from './map/Level';
import { cellsWith } from './map/MapDraft';
import type { Surroundings } from './Surroundings';
import { CODE, SMOKE, type Party } from './tuning';

/** Everyone and everything on a level's map. It moves them and says who has met; `Attempt` draws the consequences. */
export class Village {
  /** By seat. All start on the map's one player cell, so that none has the better start. */
  readonly players: NonEmpty<Player>;
  readonly monsters: Monster[] = [];
  targets: Target[] = [];
  readonly movingWalls: MovingWall[] = [];
  readonly spawnPoints: SpawnPoint[] = [];
  /** The cells where one still lies. */
  smokeBombs: number[];

  constructor(
    { map, settings }: Level,
    private readonly party: Party,
  ) {
    const cast = cellsWith(map, ...castFactory.codes).map((cell) =>
      castFactory.create(map.codeAt(cell), cell),
    );
    const player = cast.find((member) => member instanceof Player);
    if (player === undefined) throw new RangeError('The map has no player.');
    this.players = [player, ...SEATS.slice(1, party.seats).map((seat) => new Player(player.cell, seat))];
    for (const each of this.players) each.addSmokeBombs(settings.smoke);
    this.smokeBombs = cellsWith(map, CODE.smokeBomb);
    for (const member of cast) this.admit(member);
  }

  /** Sakura. */
  get player(): Player {
    return this.players[0];
  }

  playerIn(seat: Seat): Player {
    const player = this.players[seat];
    if (player === undefined) throw new RangeError('Nobody plays in the second seat.');
    return player;
  }

  update(given: Pick<Surroundings, 'level' | 'random' | 'input' | 'countSkill' | 'emitAt'>): void {
    const { party, players, monsters, targets, movingWalls, spawnPoints } = this;
    const occupancy = new Occupancy();
    occupancy.addAll(players, OCCUPANT.player);
    occupancy.addAll(monsters, OCCUPANT.monster);
    occupancy.addAll(targets, OCCUPANT.target);
    occupancy.addAll(movingWalls, OCCUPANT.wall);

    const spawn = (code: number, cell: number): void => this.admit(castFactory.create(code, cell));
    const surroundings = { occupancy, party, players, targets, spawn, ...given };
    for (const group of [players, movingWalls, spawnPoints, targets, monsters]) {
      for (const member of group) member.update(surroundings);
    }

    // Two who reach a bomb on one tick get one each.
    const finders = players.filter(
      ({ smokeBombs, cell }) => smokeBombs < SMOKE.mostCarried && this.smokeBombs.includes(cell),
    );
    for (const finder of finders) {
      this.smokeBombs = this.smokeBombs.filter((cell) => cell !== finder.cell);
      finder.addSmokeBombs(1);
      given.emitAt('smokeCollected', finder.cell);
    }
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

  freeTarget(cell: number): void {
    this.admit(castFactory.create(CODE.target, cell));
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
    if (member instanceof MovingWall) this.movingWalls.push(member);
    if (member instanceof SpawnPoint) this.spawnPoints.push(member);
  }
}
