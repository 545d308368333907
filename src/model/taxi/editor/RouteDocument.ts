import type { LevelData } from '../../core/GameRules';
import type { LevelFiles } from '../../core/levels/LevelFiles';
import { EditedDocument, type Labels } from '../../workshop/EditedDocument';
import { ownLevel } from '../routes/ownLevel';
import { stemOf } from '../routes/routeFiles';
import { USUAL_NAMES, type FileNames } from './fileNames';
import { formatRoute } from './formatRoute';
import { layoutOf, type RouteDraft } from './RouteDraft';
import { Survey } from './Survey';

/** A route that is being edited. */
export class RouteDocument extends EditedDocument<RouteDraft> {
  private surveyed: Survey | undefined;

  constructor(
    draft: RouteDraft,
    private readonly names: FileNames = USUAL_NAMES,
  ) {
    super(draft);
  }

  get draft(): RouteDraft {
    return this.state;
  }

  get survey(): Survey {
    if (this.surveyed?.draft !== this.draft) this.surveyed = new Survey(this.draft);
    return this.surveyed;
  }

  get labels(): Labels {
    const { name = '', author = '' } = this.draft.settings;
    return { name, author };
  }

  /** Changes that name the same `gesture`, one after another, are undone as one. */
  change(draft: RouteDraft, gesture?: unknown): void {
    if (draft !== this.draft) this.record(draft, gesture);
  }

  /** Save As offers the folder's name, so that is the route's own where it has one. */
  toFiles({ folderName, chosen }: LevelFiles): LevelFiles {
    const { names } = this;
    const stem = stemOf(names.objects);
    return {
      folderName: this.labels.name || (stem === stemOf(USUAL_NAMES.objects) ? folderName : stem),
      chosen: chosen === null || chosen === names.weather ? chosen : names.objects,
      files: formatRoute(this.draft, names),
    };
  }

  /** The level that its files would be read as. */
  toLevel(name: string): LevelData {
    return ownLevel(name, layoutOf(this.draft), this.draft.settings);
  }

  /** A whole shift that begins further up the road, with the rain where the editor shows it. */
  toLevelFrom(startY: number, name: string): LevelData {
    const { draft } = this;
    const y = Math.round(startY);
    if (y >= draft.taxi.y) return this.toLevel(name);

    const gone = Math.round(this.survey.forecast.timetable.frameAt(y));
    const taxi = { x: draft.taxi.x, y };
    const rest = {
      ...draft,
      taxi,
      driver: taxi,
      entries: draft.entries.filter(({ placement }) => placement.y <= y),
      showers: draft.showers
        .filter(({ end }) => end > gone)
        .map(({ start, end }) => ({ start: Math.max(0, start - gone), end: end - gone })),
    };
    return ownLevel(name, layoutOf(rest), draft.settings);
  }
}
