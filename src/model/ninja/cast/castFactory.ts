import { CODE } from '../tuning';
import { AnimateFactory } from './AnimateFactory';
import { Monster } from './Monster';
import { MovingWall } from './MovingWall';
import { Player } from './Player';
import { SpawnPoint } from './SpawnPoint';
import { Target } from './Target';

export type CastMember = Player | Monster | Target | MovingWall | SpawnPoint;

export const castFactory = new AnimateFactory<CastMember>({
  [CODE.player]: (cell) => new Player(cell),
  [CODE.monster]: (cell) => new Monster(cell),
  [CODE.target]: (cell) => new Target(cell),
  [CODE.wallMovingAcross]: (cell) => new MovingWall(cell, 'right'),
  [CODE.wallMovingDown]: (cell) => new MovingWall(cell, 'down'),
  [CODE.monsterSpawn]: (cell) => new SpawnPoint(cell, CODE.monster),
  [CODE.targetSpawn]: (cell) => new SpawnPoint(cell, CODE.target),
});
