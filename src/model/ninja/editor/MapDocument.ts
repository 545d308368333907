import { clamp, type Size, type Vector } from '../../core/geometry';
import { History } from '../../workshop/History';
import { checkMap } from '../map/checkMap';
import type { Finding } from '../map/Finding';
import { cellsWith, type MapDraft } from '../map/MapDraft';
import { entryOf, readSettings, type MapSettings } from '../map/settings';
import { CODE, LAST_CODE, LIMITS } from '../tuning';

const NEW_MAP_SIZE: Size = { width: 23, height: 15 };

/** A map that is being edited. Each change makes a new draft, so undoing one is going back to the last. */
export class MapDocument {
  private readonly history: History<MapDraft>;
  private saved: MapDraft;
  private checked: { readonly draft: MapDraft; readonly findings: readonly Finding[] } | undefined;

  constructor(
    draft: MapDraft = blankMap(),
    readonly fileName = 'my-map.txt',
  ) {
    this.history = new History(draft);
    this.saved = draft;
  }

  get draft(): MapDraft {
    return this.history.present;
  }

  get settings(): MapSettings {
    return readSettings(this.draft.comments).settings;
  }

  get hasUnsavedWork(): boolean {
    return this.draft !== this.saved;
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /** Errors first. */
  get findings(): readonly Finding[] {
    const { draft } = this;
    if (this.checked?.draft !== draft) this.checked = { draft, findings: checkMap(draft) };
    return this.checked.findings;
  }

  get isPlayable(): boolean {
    return this.findings[0]?.severity !== 'error';
  }

  /** The draft is named, since more may have been painted while the Save dialog was open. */
  markSaved(draft: MapDraft): void {
    this.saved = draft;
  }

  undo(): void {
    this.history.undo();
  }

  redo(): void {
    this.history.redo();
  }

  /** Changes that name the same `gesture`, one after another, are undone as one. */
  paint(positions: readonly Vector[], code: number, gesture?: unknown): void {
    const { width, height } = this.draft;
    const inside = positions.filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height);
    this.setCells(
      inside.map(({ x, y }) => y * width + x),
      code,
      gesture,
    );
  }

  /** Replaces the patch of like cells around a position. */
  fill({ x, y }: Vector, code: number): void {
    const { width, codes } = this.draft;
    const first = y * width + x;
    if (code === CODE.player) return this.setCells([first], code);

    const patch = [first];
    const seen = new Uint8Array(codes.length);
    seen[first] = 1;
    const spreadTo = (cell: number): void => {
      if (codes[cell] !== codes[first] || seen[cell] === 1) return;
      seen[cell] = 1;
      patch.push(cell);
    };
    for (const cell of patch) {
      spreadTo(cell - width);
      spreadTo(cell + width);
      if (cell % width > 0) spreadTo(cell - 1);
      if (cell % width < width - 1) spreadTo(cell + 1);
    }
    this.setCells(patch, code);
  }

  /** From the top left corner. New ground is plain floor. */
  resize(size: Size, gesture?: unknown): void {
    const old = this.draft;
    const width = clamp(size.width, 1, LIMITS.sideCells);
    const height = clamp(size.height, 1, LIMITS.sideCells);
    if (width === old.width && height === old.height) return;

    const codes = new Int8Array(width * height).fill(CODE.floor);
    for (let y = 0; y < Math.min(height, old.height); y++) {
      codes.set(old.codes.subarray(y * old.width, y * old.width + Math.min(width, old.width)), y * width);
    }
    this.history.record({ width, height, codes, comments: old.comments }, gesture);
  }

  /** Rewrites the line of a setting where it stands, or adds one at the top. Null removes it. */
  setSetting(key: string, value: string | null, gesture?: unknown): void {
    const comments = [...this.draft.comments];
    const keys = comments.map((comment) => entryOf(comment)?.key);
    // The first hint is the one that a level opens with. Of any other setting, the last counts.
    const found = key === 'hint' ? keys.indexOf(key) : keys.lastIndexOf(key);
    const old = comments[found];
    const text = value === null ? undefined : `${key}: ${value.replace(/\s+/g, ' ').trim()}`;
    if (text === old?.text) return;

    const fresh = text === undefined ? [] : [{ text, row: old?.row ?? 0 }];
    if (old === undefined) comments.splice(comments.filter(({ row }) => row === 0).length, 0, ...fresh);
    else comments.splice(found, 1, ...fresh);
    this.history.record({ ...this.draft, comments }, gesture);
  }

  /** There is one player, so painting her moves her. */
  private setCells(cells: readonly number[], code: number, gesture?: unknown): void {
    const { draft } = this;
    const changed = (code === CODE.player ? cells.slice(-1) : cells).filter(
      (cell) => draft.codes[cell] !== code,
    );
    if (changed.length === 0) return;

    const codes = draft.codes.slice();
    if (code === CODE.player) for (const cell of cellsWith(draft, code)) codes[cell] = CODE.floor;
    for (const cell of changed) codes[cell] = code;
    // Such a code means nothing without sight lines, so they come on with it, in the same step.
    const needsLines = code > LAST_CODE && this.settings.sight !== 'lines';
    const step = gesture ?? (needsLines ? {} : undefined);
    this.history.record({ ...draft, codes }, step);
    if (needsLines) this.setSetting('sight', 'lines', step);
  }
}

/** A walled yard that can be played as it is. */
function blankMap(): MapDraft {
  const { width, height } = NEW_MAP_SIZE;
  const codes = new Int8Array(width * height).fill(CODE.stone);
  for (let y = 1; y < height - 1; y++) codes.fill(CODE.floor, y * width + 1, (y + 1) * width - 1);
  const middleRow = Math.floor(height / 2) * width;
  codes[middleRow + 3] = CODE.player;
  codes[middleRow + width - 4] = CODE.target;
  return { width, height, codes, comments: [] };
}
