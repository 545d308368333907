import { formatTicks, secondsToTicks } from '../../../model/core/time';
import type { PowerUpKind } from '../../../model/galaga/kinds';
import { BOMB, CARAVAN, FIELD, GUN, SHIELD } from '../../../model/galaga/tuning';
import { withOpacity } from '../../core/canvas';
import { drawBar } from '../../core/drawBar';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT, type TextStyle } from '../../core/PixelFont';
import { ALARM_TEXT, GEAR_COLOURS, GOLD_TEXT, ICE_TEXT } from '../colours';
import { blinks, type Moment, type MothershipView } from '../Moment';
import { itemSheet } from '../sheets';

const MARGIN_PX = 4;
const CENTRE_X = FIELD.width / 2;
const TOP_HEIGHT_PX = 16;
const BOTTOM = { top: 275, middle: 282, bombsX: 53, weaponX: 82, shieldX: 122 };
const ICON_GAP_PX = { life: 10, bomb: 8 };
const MOST_LIFE_ICONS = 4;
const GAUGE_PX = 34;
const HEALTH_BAR_PX = 96;
/** A gauge blinks when it has less than this share left. */
const LOW_SHARE = 0.2;

/** The strips along the top and the bottom of the field. */
export function drawHud(moment: Moment): void {
  const { context } = moment;
  context.fillStyle = `${PALETTE.ink}c0`;
  context.fillRect(0, 0, FIELD.width, TOP_HEIGHT_PX);
  context.fillRect(0, BOTTOM.top, FIELD.width, FIELD.height - BOTTOM.top);
  // Rails tell the field's sky from the side art's.
  context.fillStyle = PALETTE.slate;
  for (const x of [0, FIELD.width - 1]) context.fillRect(x, 0, 1, FIELD.height);
  drawFigures(moment);
  drawStock(moment);
  drawGauges(moment);
  drawBadges(moment);
}

function drawFigures({ context, world, options }: Moment): void {
  const figure = (label: string, value: string, x: number, style: TextStyle): void => {
    TINY_FONT.draw(context, label, x, 2, { ...style, colour: PALETTE.silver });
    FONT.draw(context, value, x, 8, style);
  };
  const { score, level, ticksLeft, field } = world;
  figure('SCORE', String(score), MARGIN_PX, { colour: [PALETTE.white, PALETTE.mist] });

  if (field.mothership !== null) drawHealth(context, field.mothership);
  else
    figure('BEST', String(Math.max(options.bestScore, score)), CENTRE_X, {
      align: 'centre',
      colour: GOLD_TEXT,
    });

  const right = FIELD.width - MARGIN_PX;
  if (ticksLeft === null) {
    figure('STAGE', String(level), right, { align: 'right', colour: ICE_TEXT });
  } else {
    const isNearlyUp = ticksLeft <= secondsToTicks(CARAVAN.countdownSeconds);
    figure('TIME', formatTicks(ticksLeft), right, {
      align: 'right',
      colour: isNearlyUp ? ALARM_TEXT : ICE_TEXT,
    });
  }
}

function drawHealth(context: CanvasRenderingContext2D, mothership: MothershipView): void {
  const { kind, health, maxHealth, isArmoured, isFierce } = mothership;
  const left = CENTRE_X - HEALTH_BAR_PX / 2;
  const status = isArmoured ? 'ARMOURED' : isFierce ? 'FIERCE' : '';
  TINY_FONT.draw(context, kind, left, 2, { colour: PALETTE.pink });
  TINY_FONT.draw(context, status, left + HEALTH_BAR_PX, 2, { align: 'right', colour: PALETTE.mist });
  const bar = { x: left, y: 9, width: HEALTH_BAR_PX, height: 5 };
  drawBar(context, bar, health / maxHealth, isArmoured ? PALETTE.silver : PALETTE.red);
  // A notch where each phase begins.
  context.fillStyle = PALETTE.ink;
  for (const third of [1, 2]) context.fillRect(left + (HEALTH_BAR_PX * third) / 3, bar.y, 1, bar.height);
}

function drawStock({ context, world: { lives, ship, field } }: Moment): void {
  const icons = lives > MOST_LIFE_ICONS ? 1 : lives;
  for (let icon = 0; icon < icons; icon++) {
    itemSheet.draw(context, 'life', MARGIN_PX + 4 + icon * ICON_GAP_PX.life, BOTTOM.middle);
  }
  if (icons < lives) FONT.draw(context, `×${lives}`, MARGIN_PX + 12, BOTTOM.middle - 3);

  if (!field.mode.hasExtras) return;
  for (let bay = 0; bay < BOMB.most; bay++) {
    const tint = bay < ship.bombsLeft ? undefined : PALETTE.dusk;
    itemSheet.draw(context, 'bomb', BOTTOM.bombsX + bay * ICON_GAP_PX.bomb, BOTTOM.middle, { tint });
  }
}

function drawGauges({ context, world: { ship }, ticks }: Moment): void {
  const gauge = (kind: PowerUpKind, x: number, share: number): void =>
    withOpacity(context, share < LOW_SHARE && blinks(ticks, 10) ? 0.5 : 1, () => {
      TINY_FONT.draw(context, kind, x, BOTTOM.top + 2, { colour: PALETTE.mist });
      drawBar(context, { x, y: BOTTOM.top + 8, width: GAUGE_PX, height: 3 }, share, GEAR_COLOURS[kind]);
    });
  const { gun, shield } = ship;
  if (gun.weapon !== 'plain') gauge(gun.weapon, BOTTOM.weaponX, gun.weaponTicksLeft / GUN.powerUpTicks);
  if (shield !== null) gauge('shield', BOTTOM.shieldX, shield.ticksLeft / SHIELD.ticks);
}

function drawBadges({ context, world }: Moment): void {
  let left = FIELD.width - MARGIN_PX;
  for (const badge of world.badges.toReversed()) {
    const picture = itemSheet.picture(`badge${badge}`);
    left -= picture.width - 1;
    // The number of the stage still shows when its badges no longer fit.
    if (left > BOTTOM.shieldX + GAUGE_PX) context.drawImage(picture, left, BOTTOM.top + 1);
  }
}
