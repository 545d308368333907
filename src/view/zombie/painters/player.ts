import { add, scale, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Pair } from '../../../model/core/seats';
import type { GunKind } from '../../../model/zombie/kinds';
import type { Gunner } from '../../../model/zombie/Gunner';
import { FIELD, PLAYER } from '../../../model/zombie/tuning';
import { drawBar } from '../../core/drawBar';
import { drawRing } from '../../core/drawRing';
import { degreesOf } from '../../core/interpolate';
import { PALETTE } from '../../core/palette';
import { TINY_FONT } from '../../core/PixelFont';
import { SEAT_COLOURS } from '../../core/seatMarks';
import type { SpriteStyle } from '../../core/SpriteSheet';
import { flipped, placeOf } from '../places';
import type { ArenaDrawContext } from '../ArenaDrawContext';
import { figureSheet, itemSheet } from '../sheets';
import { drawRay, fill } from '../strokes';
import { drawShadow } from './zombies';

/** Each gun is held so that its barrel ends just short of where the bullet appears. */
const BARREL_END_PX = PLAYER.muzzlePx - 1;
/** With more than this many on screen, a ring marks the player out. */
const LOST_AMONG_ZOMBIES = 100;
const BEACON_PX = 19;
const GAUGE_WIDTH_PX = 18;
/** The arms of each seat's sight: a saltire and an upright cross. */
const SIGHTS: Pair<readonly Vector[]> = [
  [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y }))),
  [-1, 1].flatMap((way) => [
    { x: 1.4 * way, y: 0 },
    { x: 0, y: 1.4 * way },
  ]),
];

const GAUGE_COLOURS: Readonly<Partial<Record<GunKind, string>>> = {
  sniper: PALETTE.silver,
  laser: PALETTE.cyan,
  minigun: PALETTE.gold,
};

/** In Survival and Horde, the first two go by seat. */
export const OUTFITS = [
  { walking: 'hero', standing: 'heroStanding', fallen: 'heroFallen', arm: 'arm' },
  { walking: 'partner', standing: 'partnerStanding', fallen: 'partnerFallen', arm: 'partnerArm' },
  { walking: 'mechanic', standing: 'mechanicStanding', fallen: 'mechanicFallen', arm: 'mechanicArm' },
  {
    walking: 'firefighter',
    standing: 'firefighterStanding',
    fallen: 'firefighterFallen',
    arm: 'firefighterArm',
  },
] as const;

export type Outfit = (typeof OUTFITS)[number];

export interface Stance {
  /** Which survivor it is; the first unless given. */
  readonly outfit?: Outfit;
  readonly gun: GunKind;
  /** With y down. */
  readonly heading: Vector;
  /** The frame of the walk; null when standing. */
  readonly stride: number | null;
  readonly recoilPx?: number;
  readonly gunFrame?: number;
  readonly halo?: string;
}

/** Turned to a heading, but never upside down. */
export function pointing(heading: Vector): SpriteStyle {
  const flip = heading.x < 0;
  return { flip, degrees: degreesOf(heading) - (flip ? 180 : 0) };
}

/** The hero's arm, whichever way it points. */
export function* armPictures(): Generator<ImageBitmap> {
  for (const flip of [false, true]) yield* itemSheet.everyTurnOf('arm', { flip });
}

export function drawHero(context: CanvasRenderingContext2D, place: Vector, stance: Stance): void {
  const { outfit = OUTFITS[0], gun, heading, stride, recoilPx = 0, gunFrame, halo } = stance;
  const { walking, standing, arm } = outfit;
  const style = pointing(heading);
  const hold = (name: GunKind | typeof arm, alongPx: number): void => {
    const { x, y } = add(place, scale(heading, alongPx - recoilPx));
    itemSheet.draw(context, name, x, y + (name === arm ? 1 : 0), { ...style, frame: gunFrame });
  };
  const drawArms = (): void => {
    hold(arm, gun === 'pistol' ? 7 : 4);
    hold(gun, BARREL_END_PX - (gun === 'pistol' ? 2 : 0) - itemSheet.picture(gun).width / 2);
  };

  drawShadow(context, { x: place.x, y: place.y + 11 }, 16);
  const aimsAway = heading.y < -0.5;
  if (aimsAway) drawArms();
  const body = stride === null ? standing : walking;
  figureSheet.draw(context, body, place.x, place.y, { frame: stride ?? 0, flip: style.flip, halo });
  if (!aimsAway) drawArms();
}

export function drawPlayer(
  { context, world: { arena }, options, zombies, isForTwo }: ArenaDrawContext,
  player: ReadOnly<Gunner>,
  recoilPx: number,
  outfit: Outfit = OUTFITS[player.seat],
): void {
  const { seat } = player;
  const place = placeOf(player, options);
  const ownColour = isForTwo ? SEAT_COLOURS[seat] : undefined;
  const isWalking = player.x !== player.previousX || player.y !== player.previousY;
  if (!player.isStanding) {
    const heavePx = isForTwo && isWalking ? (arena.ticks >> 3) % 2 : 0;
    const style = { halo: ownColour, flip: isForTwo && player.x > player.previousX };
    figureSheet.draw(context, outfit.fallen, place.x, place.y + 6 - heavePx, style);
    return;
  }

  if (zombies.length > LOST_AMONG_ZOMBIES) {
    drawRing(context, place, BEACON_PX, { colour: PALETTE.ink, sizePx: 4, stepPx: 1 });
    drawRing(context, place, BEACON_PX, { colour: ownColour ?? PALETTE.cyan, sizePx: 2, stepPx: 1 });
  }

  const { kind, gauge, walkShare } = player.arsenal.inHand;
  drawHero(context, place, {
    outfit,
    gun: kind,
    heading: flipped(player.heading),
    stride: isWalking ? arena.ticks / (walkShare < 1 ? 9 : 5) : null,
    recoilPx,
    gunFrame: gauge > 0 ? arena.ticks / (gauge < 1 ? 5 : 2) : 0,
    halo: haloOf(player, ownColour),
  });
}

/** It is there to find the player by, and blinks while they are safe. */
function haloOf({ safeTicks }: ReadOnly<Gunner>, colour: string = PALETTE.cream): string {
  if (safeTicks > 0) return safeTicks % 20 < 10 ? PALETTE.red : PALETTE.white;
  return colour;
}

/** The sniper's line, the place aimed at, and the meter under the player's feet. */
export function drawSights(
  { context, options, isForTwo }: ArenaDrawContext,
  player: ReadOnly<Gunner>,
  clearShotPx: () => number,
): void {
  const { seat, heading, reachPx, arsenal, isStanding } = player;
  if (!isStanding) return;
  const place = placeOf(player, options);
  const { kind, gauge, isOverheated } = arsenal.inHand;

  if (kind === 'sniper') {
    const clearPx = Math.min(clearShotPx(), FIELD.width + FIELD.height);
    const pen = { colour: gauge > 0 ? PALETTE.crimson : PALETTE.red, stepPx: gauge > 0 ? 6 : 2 };
    drawRay(context, place, flipped(heading), [PLAYER.muzzlePx, clearPx], pen);
  }
  const target = add(place, scale(flipped(heading), reachPx));
  const sightPen = { colour: isForTwo ? SEAT_COLOURS[seat] : PALETTE.cream, sizePx: 2 };
  for (const arm of SIGHTS[seat]) drawRay(context, target, arm, [4, 6], sightPen);

  const colour = isOverheated ? PALETTE.red : GAUGE_COLOURS[kind];
  if (colour === undefined || gauge === 0) return;
  const left = place.x - GAUGE_WIDTH_PX / 2;
  fill(context, PALETTE.ink, left - 1, place.y + 14, GAUGE_WIDTH_PX + 2, 4);
  drawBar(context, { x: left, y: place.y + 15, width: GAUGE_WIDTH_PX, height: 2 }, gauge, colour);
  if (isOverheated)
    TINY_FONT.draw(context, 'HOT', place.x, place.y + 20, { colour, align: 'centre', outline: PALETTE.ink });
}
