import type { Vector } from '../../../model/core/geometry';
import type { Badge } from '../../../model/galaga/stages/badges';
import { BOMB, FIELD } from '../../../model/galaga/tuning';
import { VOYAGE } from '../../../model/galaga/voyage/tuning';
import { withOpacity } from '../../core/canvas';
import { drawBar } from '../../core/drawBar';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import type { ReadoutDesign } from '../../core/Readout';
import { GEAR_COLOURS, STRIP_COLOUR } from '../colours';
import type { GalagaDrawContext } from '../GalagaDrawContext';
import { itemSheet } from '../sheets';
import { gaugesOf, type Gauge, type Gauges } from './gauges';

const HEIGHT_PX = 13;
const MIDDLE_Y = 7;
const COLUMN_X = { lives: 8, bombs: 53, weapon: 82, shield: 122, lifeboats: 196, badgesEnd: FIELD.width - 4 };
const ICON_GAP_PX = { life: 10, bomb: 9 };
const MOST_LIFE_ICONS = 4;
const EMPTY_BAY_OPACITY = 0.2;
const GAUGE_PX = 34;

interface Bombs {
  readonly left: number;
  readonly bays: number;
}

interface Readings extends Gauges {
  readonly lives: number;
  /** Null in a mode with no bombs. */
  readonly bombs: Bombs | null;
  readonly badges: readonly Badge[];
  /** Null where there are none to find. */
  readonly lifeboats: number | null;
}

/** What the player has, and the stage's badges. */
export const BOTTOM_STRIP: ReadoutDesign<GalagaDrawContext, Readings> = {
  area: { x: 0, y: FIELD.height - HEIGHT_PX, width: FIELD.width, height: HEIGHT_PX },

  read: ({ world: { lives, ship, field, badges, voyage }, ticks }) => ({
    lives,
    bombs: field.mode.hasExtras ? { left: ship.bombsLeft, bays: ship.traits.bombBays } : null,
    ...gaugesOf(ship, GAUGE_PX, ticks),
    badges: voyage === null ? badges : [],
    lifeboats: voyage?.departure.kind === 'voyage' ? field.team.lifeboats : null,
  }),

  paint(context, { lives, bombs, weapon, shield, badges, lifeboats }) {
    context.fillStyle = STRIP_COLOUR;
    context.fillRect(0, 0, FIELD.width, HEIGHT_PX);
    paintLives(context, lives);
    if (bombs !== null) paintBombs(context, bombs);
    if (weapon !== null) paintGauge(context, weapon, COLUMN_X.weapon);
    if (shield !== null) paintGauge(context, shield, COLUMN_X.shield);
    paintBadges(context, badges);
    if (lifeboats !== null) drawLifeboats(context, lifeboats, { x: COLUMN_X.lifeboats, y: MIDDLE_Y });
  },
};

function paintLives(context: CanvasRenderingContext2D, lives: number): void {
  const icons = lives > MOST_LIFE_ICONS ? 1 : lives;
  for (let icon = 0; icon < icons; icon++)
    itemSheet.draw(context, 'life', COLUMN_X.lives + icon * ICON_GAP_PX.life, MIDDLE_Y);
  if (icons < lives) FONT.draw(context, `×${lives}`, COLUMN_X.lives + 8, MIDDLE_Y - 3);
}

/** A row centred on a point, with those that are still missing dimmed. */
export function drawLifeboats(context: CanvasRenderingContext2D, saved: number, { x, y }: Vector): void {
  for (let boat = 0; boat < VOYAGE.lifeboats; boat++) {
    const boatX = x + (boat - (VOYAGE.lifeboats - 1) / 2) * ICON_GAP_PX.life;
    withOpacity(context, boat < saved ? 1 : EMPTY_BAY_OPACITY, () =>
      itemSheet.draw(context, 'lifeboat', boatX, y),
    );
  }
}

function paintBombs(context: CanvasRenderingContext2D, { left, bays }: Bombs): void {
  if (bays > BOMB.most) {
    itemSheet.draw(context, 'bomb', COLUMN_X.bombs, MIDDLE_Y);
    TINY_FONT.draw(context, `${left}/${bays}`, COLUMN_X.bombs + 7, MIDDLE_Y - 2);
    return;
  }
  for (let bay = 0; bay < bays; bay++) {
    withOpacity(context, bay < left ? 1 : EMPTY_BAY_OPACITY, () =>
      itemSheet.draw(context, 'bomb', COLUMN_X.bombs + bay * ICON_GAP_PX.bomb, MIDDLE_Y),
    );
  }
}

function paintGauge(context: CanvasRenderingContext2D, { kind, filledPx, isDim }: Gauge, x: number): void {
  withOpacity(context, isDim ? 0.5 : 1, () => {
    TINY_FONT.draw(context, kind, x, 2, { colour: PALETTE.mist });
    drawBar(context, { x, y: 8, width: GAUGE_PX, height: 3 }, filledPx / GAUGE_PX, GEAR_COLOURS[kind]);
  });
}

function paintBadges(context: CanvasRenderingContext2D, badges: readonly Badge[]): void {
  let left = COLUMN_X.badgesEnd;
  for (const badge of badges.toReversed()) {
    const picture = itemSheet.picture(`badge${badge}`);
    left -= picture.width - 1;
    // The number of the stage still shows when its badges no longer fit.
    if (left > COLUMN_X.shield + GAUGE_PX) context.drawImage(picture, left, 1);
  }
}
