import type { Immutable } from '../../core/ReadOnly';
import { pairOf, type Pair } from '../../core/seats';
import { secondsToTicks } from '../../core/time';
import { Errands } from '../stealth/Errands';
import { Sight } from '../stealth/Sight';
import { DUEL, NIGHT_CODE, TARGET_CODES } from '../stealth/tuning';
import { CODE, PAR } from '../tuning';
import { cellsWith, type MapDraft } from './MapDraft';
import { NearestFinder } from './NearestFinder';
import { Pathfinder } from './Pathfinder';
import { readSettings, type MapSettings } from './settings';
import { TileMap } from './TileMap';

/** A map made ready to play. Its pathfinders remember their last search, which changes no answer. */
export class Level implements Immutable {
  readonly immutable = true;
  readonly map: TileMap;
  readonly settings: MapSettings;
  readonly hasSightLines: boolean;
  /** Against the monsters, or against her rival. */
  readonly isRace: boolean;
  /** With those that spawn points will release, and the touches that a duel takes. */
  readonly targetCount: number;
  readonly parTicks: number;
  /** The most smoke bombs that a win of three stars may throw. Null for any number. */
  readonly parSmoke: number | null;
  /** One for each kind of prey, so that a monster after one does not undo the search that those after another share. */
  readonly pathsToPlayers: Pair<Pathfinder>;
  readonly pathsToTargets: Pathfinder;
  readonly finder: NearestFinder;
  readonly errands: Errands;
  readonly sight: Sight;

  constructor(draft: MapDraft) {
    this.map = new TileMap(draft);
    this.settings = readSettings(draft.comments).settings;
    this.hasSightLines = this.settings.sight === 'lines';
    this.isRace = this.settings.race || draft.codes.includes(NIGHT_CODE.rival);
    this.targetCount =
      cellsWith(draft, ...TARGET_CODES).length +
      cellsWith(draft, NIGHT_CODE.duellist).length * DUEL.rounds.length +
      cellsWith(draft, CODE.targetSpawn).length * this.settings.spawnCount;
    this.parTicks = secondsToTicks(this.settings.par ?? this.estimateParSeconds());
    const { parSmoke } = this.settings;
    this.parSmoke = this.hasSightLines || parSmoke === PAR.anySmoke ? null : parSmoke;
    this.pathsToPlayers = pairOf(() => new Pathfinder(this.map));
    this.pathsToTargets = new Pathfinder(this.map);
    this.finder = new NearestFinder(this.map);
    this.errands = new Errands(this.map);
    this.sight = new Sight(this.map);
  }

  private estimateParSeconds(): number {
    const { spawnCount, spawnEvery } = this.settings;
    const floor = this.map.codes.reduce((count, _code, cell) => count + Number(!this.map.isWall(cell)), 0);
    const waiting = this.map.codes.includes(CODE.targetSpawn) ? spawnCount * spawnEvery : 0;
    const walking = PAR.secondsPerCell * Math.sqrt(floor * this.targetCount);
    return Math.round(PAR.baseSeconds + Math.max(walking, waiting));
  }
}
