import type { Immutable } from '../../core/ReadOnly';
import { pairOf, type Pair } from '../../core/seats';
import { secondsToTicks } from '../../core/time';
import { CODE, PAR } from '../tuning';
import { cellsWith, type MapDraft } from './MapDraft';
import { Pathfinder } from './Pathfinder';
import { readSettings, type MapSettings } from './settings';
import { TileMap } from './TileMap';

/** A map made ready to play. Its pathfinders remember their last search, which changes no answer. */
export class Level implements Immutable {
  readonly immutable = true;
  readonly map: TileMap;
  readonly settings: MapSettings;
  /** With those that spawn points will release. */
  readonly targetCount: number;
  readonly parTicks: number;
  /** One for each kind of prey, so that a monster after one does not undo the search that those after another share. */
  readonly pathsToPlayers: Pair<Pathfinder>;
  readonly pathsToTargets: Pathfinder;

  constructor(draft: MapDraft) {
    this.map = new TileMap(draft);
    this.settings = readSettings(draft.comments).settings;
    this.targetCount =
      cellsWith(draft, CODE.target).length +
      cellsWith(draft, CODE.targetSpawn).length * this.settings.spawnCount;
    this.parTicks = secondsToTicks(this.settings.par ?? this.estimateParSeconds());
    this.pathsToPlayers = pairOf(() => new Pathfinder(this.map));
    this.pathsToTargets = new Pathfinder(this.map);
  }

  private estimateParSeconds(): number {
    const { spawnCount, spawnEvery } = this.settings;
    const floor = this.map.codes.reduce((count, _code, cell) => count + Number(!this.map.isWall(cell)), 0);
    const waiting = this.map.codes.includes(CODE.targetSpawn) ? spawnCount * spawnEvery : 0;
    const walking = PAR.secondsPerCell * Math.sqrt(floor * this.targetCount);
    return Math.round(PAR.baseSeconds + Math.max(walking, waiting));
  }
}
