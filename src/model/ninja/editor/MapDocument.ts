import { clamp, type Size, type Vector } from '../../core/geometry';
import { textFile, type LevelFiles } from '../../core/levels/LevelFiles';
import { EditedDocument, type Labels } from '../../workshop/EditedDocument';
import { checkMap } from '../map/checkMap';
import type { Finding } from '../map/Finding';
import { formatMap } from '../map/formatMap';
import { cellsWith, type Grid, type MapDraft } from '../map/MapDraft';
import { authorIn, entryOf, readSettings, type MapSettings } from '../map/settings';
import { CODE, LAST_CODE, LIMITS } from '../tuning';
import { floorOf, withPatch } from './patches';

const NEW_MAP_SIZE: Size = { width: 23, height: 15 };

/** A map that is being edited. */
export class MapDocument extends EditedDocument<MapDraft> {
  private checked: { readonly draft: MapDraft; readonly findings: readonly Finding[] } | undefined;

  constructor(draft: MapDraft = blankMap()) {
    super(draft);
  }

  get draft(): MapDraft {
    return this.state;
  }

  get settings(): MapSettings {
    return readSettings(this.draft.comments).settings;
  }

  get labels(): Labels {
    return { name: this.settings.name ?? '', author: authorIn(this.draft.comments) };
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

  /** A map that was read from a spreadsheet's CSV is written as plain text. */
  toFiles({ folderName, chosen, files }: LevelFiles): LevelFiles {
    const name = (files[0]?.name ?? 'map').replace(/\.[ct]sv$/i, '.txt');
    return { folderName, chosen: chosen && name, files: [textFile(name, formatMap(this.draft))] };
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

  /** Lays a patch with its corner at a position. There is one player, so a copy of her is left out while she stands elsewhere. */
  stamp(patch: Grid, corner: Vector): void {
    const { draft } = this;
    const codes = withPatch(draft, patch, corner);
    if (cellsWith({ ...draft, codes }, CODE.player).length > 1) {
      for (const cell of cellsWith({ ...draft, codes }, CODE.player))
        if (draft.codes[cell] !== CODE.player) codes[cell] = CODE.floor;
    }
    if (codes.some((code, cell) => code !== draft.codes[cell]))
      this.setCodes(
        codes,
        patch.codes.some((code) => code > LAST_CODE),
      );
  }

  /** From the top left corner. New ground is plain floor. */
  resize(size: Size, gesture?: unknown): void {
    const old = this.draft;
    const width = clamp(size.width, 1, LIMITS.sideCells);
    const height = clamp(size.height, 1, LIMITS.sideCells);
    if (width === old.width && height === old.height) return;

    const codes = withPatch(floorOf({ width, height }), old, { x: 0, y: 0 });
    this.record({ width, height, codes, comments: old.comments }, gesture);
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
    this.record({ ...this.draft, comments }, gesture);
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
    this.setCodes(codes, code > LAST_CODE, gesture);
  }

  /** A code of the night means nothing without sight lines, so they come on with it, in the same step. */
  private setCodes(codes: Int8Array, hasNightCode: boolean, gesture: unknown = {}): void {
    this.record({ ...this.draft, codes }, gesture);
    if (hasNightCode && this.settings.sight !== 'lines') this.setSetting('sight', 'lines', gesture);
  }
}

/** A walled yard that can be played as it is. */
export function blankMap(): MapDraft {
  const { width, height } = NEW_MAP_SIZE;
  const codes = new Int8Array(width * height).fill(CODE.stone);
  for (let y = 1; y < height - 1; y++) codes.fill(CODE.floor, y * width + 1, (y + 1) * width - 1);
  const middleRow = Math.floor(height / 2) * width;
  codes[middleRow + 3] = CODE.player;
  codes[middleRow + width - 4] = CODE.target;
  return { width, height, codes, comments: [] };
}
