// Where things stand in the picture, in field pixels.
import type { Rect, Vector } from '../../model/core/geometry';
import type { Direction } from '../../model/cyberion/compass';
import { FIELD } from '../../model/cyberion/tuning';

/** Buildings stand in this band. */
export const SCENE_ROW = { top: 36, height: 72 } as const;
const SCENE_ROW_BOTTOM = SCENE_ROW.top + SCENE_ROW.height;

/** The line that figures walk on. */
export const GROUND_Y = SCENE_ROW_BOTTOM + 19;

/** Where the ground meets the distance, a little behind the buildings. */
export const LAND_TOP = SCENE_ROW_BOTTOM - 6;

export const CENTRE_X = FIELD.width / 2;
export const HERO_HEIGHT = 25;
export const HERO_HOME: Vector = { x: CENTRE_X - 8, y: GROUND_Y };

/** Where the foot of a building stands. The southern one is between us and the hero. */
export const BUILDING_FEET: Readonly<Record<Direction, Vector>> = {
  north: { x: CENTRE_X, y: SCENE_ROW_BOTTOM },
  east: { x: 203, y: SCENE_ROW_BOTTOM },
  south: { x: CENTRE_X, y: 167 },
  west: { x: 37, y: SCENE_ROW_BOTTOM },
};

/** Where a fixture can be clicked. Its mark is drawn at the top, in the middle. */
export const FIXTURE_AREAS: Readonly<Record<Direction, Rect>> = {
  north: { x: 96, y: 70, width: 48, height: 30 },
  east: { x: 181, y: 70, width: 44, height: 34 },
  south: { x: 138, y: 136, width: 30, height: 26 },
  west: { x: 15, y: 70, width: 44, height: 34 },
};

export const TOP_BAR: Rect = { x: 0, y: 0, width: FIELD.width, height: 15 };
export const BOTTOM_BAR: Rect = { x: 0, y: 165, width: FIELD.width, height: 15 };
export const TEXT_BOX: Rect = { x: 4, y: 135, width: 232, height: 29 };
export const INVENTORY_STRIP: Rect = { x: 50, y: 166, width: 140, height: 12 };

/** What the map and the journal cover. */
export const SHEET: Rect = { x: 6, y: 18, width: 228, height: 144 };
