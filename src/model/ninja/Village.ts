import type { Random } from '../core/Random';
import { castFactory, type CastMember } from './cast/castFactory';
import { CLAIM, Claims } from './cast/Claims';
import { Monster } from './cast/Monster';
import { MovingWall } from './cast/MovingWall';
import { Player } from './cast/Player';
import { SpawnPoint } from './cast/SpawnPoint';
import type { Surroundings } from './cast/Surroundings';
import { Target } from './cast/Target';
import type { Level } from './map/Level';
import { cellsWith } from './map/MapDraft';
import type { NinjaInput } from './NinjaInput';
import { CODE, SMOKE } from './tuning';

/** Everyone and everything on a level's map. It moves them and says who has met; `Attempt` draws the consequences. */
export class Village {
  readonly player: Player;
  readonly monsters: Monster[] = [];
  targets: Target[] = [];
  readonly movingWalls: MovingWall[] = [];
  readonly spawnPoints: SpawnPoint[] = [];
  /** The cells where one still lies. */
  smokeBombs: number[];

  constructor({ map, settings }: Level) {
    const cast = cellsWith(map, ...castFactory.codes).map((cell) =>
      castFactory.create(map.codeAt(cell), cell),
    );
    const player = cast.find((member) => member instanceof Player);
    if (player === undefined) throw new RangeError('The map has no player.');
    this.player = player;
    this.player.smokeBombs = settings.smoke;
    this.smokeBombs = cellsWith(map, CODE.smokeBomb);
    for (const member of cast) this.admit(member);
  }

  update(level: Level, random: Random, input: NinjaInput, announce: Surroundings['announce']): void {
    const { player, monsters, targets, movingWalls, spawnPoints } = this;
    const claims = new Claims();
    claims.addAll([player], CLAIM.player);
    claims.addAll(monsters, CLAIM.monster);
    claims.addAll(targets, CLAIM.target);
    claims.addAll(movingWalls, CLAIM.wall);

    const spawn = (code: number, cell: number): void => this.admit(castFactory.create(code, cell));
    const surroundings = { level, random, input, claims, player, targets, spawn, announce };
    for (const group of [[player], movingWalls, spawnPoints, targets, monsters]) {
      for (const member of group) member.update(surroundings);
    }

    if (player.smokeBombs < SMOKE.mostCarried && this.smokeBombs.includes(player.cell)) {
      this.smokeBombs = this.smokeBombs.filter((cell) => cell !== player.cell);
      player.smokeBombs++;
      announce('smokeCollected', player.cell);
    }
  }

  meetsMonster(): boolean {
    return this.monsters.some(({ stride }) => stride.meets(this.player.stride));
  }

  takeTargetsMetByPlayer(): Target[] {
    return this.takeTargets(({ stride }) => stride.meets(this.player.stride));
  }

  takeTargetsMetByMonsters(): Target[] {
    const monsterIn = new Map(this.monsters.map(({ cell, stride }) => [cell, stride]));
    return this.takeTargets(({ stride }) =>
      [stride.cell, stride.previousCell].some((cell) => monsterIn.get(cell)?.meets(stride)),
    );
  }

  private takeTargets(isMet: (target: Target) => boolean): Target[] {
    const met = this.targets.filter(isMet);
    if (met.length > 0) this.targets = this.targets.filter((target) => !met.includes(target));
    return met;
  }

  private admit(member: CastMember): void {
    if (member instanceof Monster) this.monsters.push(member);
    if (member instanceof Target) this.targets.push(member);
    if (member instanceof MovingWall) this.movingWalls.push(member);
    if (member instanceof SpawnPoint) this.spawnPoints.push(member);
  }
}
