import { withoutGone } from '../core/Entity';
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
    this.player.addSmokeBombs(settings.smoke);
    this.smokeBombs = cellsWith(map, CODE.smokeBomb);
    for (const member of cast) this.admit(member);
  }

  update(given: Pick<Surroundings, 'level' | 'random' | 'input' | 'countSkill' | 'emitAt'>): void {
    const { player, monsters, targets, movingWalls, spawnPoints } = this;
    const occupancy = new Occupancy();
    occupancy.addAll([player], OCCUPANT.player);
    occupancy.addAll(monsters, OCCUPANT.monster);
    occupancy.addAll(targets, OCCUPANT.target);
    occupancy.addAll(movingWalls, OCCUPANT.wall);

    const spawn = (code: number, cell: number): void => this.admit(castFactory.create(code, cell));
    const surroundings = { occupancy, player, targets, spawn, ...given };
    for (const group of [[player], movingWalls, spawnPoints, targets, monsters]) {
      for (const member of group) member.update(surroundings);
    }

    if (player.smokeBombs < SMOKE.mostCarried && this.smokeBombs.includes(player.cell)) {
      this.smokeBombs = this.smokeBombs.filter((cell) => cell !== player.cell);
      player.addSmokeBombs(1);
      given.emitAt('smokeCollected', player.cell);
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
