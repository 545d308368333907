import type { Level } from '../map/Level';
import { Duellist } from '../stealth/Duellist';
import { Rival } from '../stealth/Rival';
import { Tracker } from '../stealth/Tracker';
import { NIGHT_CODE } from '../stealth/tuning';
import { WaryTarget } from '../stealth/WaryTarget';
import { CODE } from '../tuning';
import { AnimateFactory } from './AnimateFactory';
import { Monster } from './Monster';
import { MovingWall } from './MovingWall';
import { Player } from './Player';
import { SpawnPoint } from './SpawnPoint';
import { Target } from './Target';

export type CastMember = Player | Monster | Target | MovingWall | SpawnPoint | Rival;

type Makers = Readonly<Record<number, (cell: number) => CastMember>>;

const MAKERS: Makers = {
  [CODE.player]: (cell) => new Player(cell),
  [CODE.monster]: (cell) => new Monster(cell),
  [CODE.target]: (cell) => new Target(cell),
  [CODE.wallMovingAcross]: (cell) => new MovingWall(cell, 'right'),
  [CODE.wallMovingDown]: (cell) => new MovingWall(cell, 'down'),
  [CODE.monsterSpawn]: (cell) => new SpawnPoint(cell, CODE.monster),
  [CODE.targetSpawn]: (cell) => new SpawnPoint(cell, CODE.target),
};

const nightMakers = (level: Level): Makers => ({
  [CODE.monster]: (cell) => new Tracker(cell, level, 'crow'),
  [NIGHT_CODE.fox]: (cell) => new Tracker(cell, level, 'fox'),
  [NIGHT_CODE.ox]: (cell) => new Tracker(cell, level, 'ox'),
  [NIGHT_CODE.hare]: (cell) => new Tracker(cell, level, 'hare'),
  [CODE.target]: (cell) => new WaryTarget(cell, level, 'stroller'),
  [NIGHT_CODE.sleeper]: (cell) => new WaryTarget(cell, level, 'sleeper'),
  [NIGHT_CODE.drummer]: (cell) => new WaryTarget(cell, level, 'drummer'),
  [NIGHT_CODE.rival]: (cell) => new Rival(cell),
  [NIGHT_CODE.duellist]: (cell) => new Duellist(cell, level),
});

export function castFactoryFor(level: Level): AnimateFactory<CastMember> {
  return new AnimateFactory(level.hasSightLines ? { ...MAKERS, ...nightMakers(level) } : MAKERS);
}
