// The people and things of a map with sight lines.
import { lerp, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Character } from '../../../model/ninja/cast/Character';
import type { Direction } from '../../../model/ninja/map/Direction';
import type { Rival } from '../../../model/ninja/stealth/Rival';
import type { Tracker } from '../../../model/ninja/stealth/Tracker';
import { GROUND, LOG, RIVAL, SCROLL } from '../../../model/ninja/stealth/tuning';
import type { WaryTarget } from '../../../model/ninja/stealth/WaryTarget';
import { OFFSETS } from '../../../model/ninja/tuning';
import { degreesOf } from '../../core/interpolate';
import { PALETTE } from '../../core/palette';
import type { NinjaDrawContext } from '../NinjaDrawContext';
import { drawFigure, MOONLIT_HALO, walkingFrameOf, type Role } from '../painters/figures';
import { drawTimeLeft } from '../painters/players';
import { drawPool } from '../painters/pools';
import { nightSheet, thingSheet } from '../sheets';
import { groundAt } from './nightGround';

const MARK_LIFT_PX = 21;
const TURN_REACH_PX = 14;
const THROW_HEIGHT_PX = 22;
/** For so long before a scroll's power ends, the trackers' fright flickers. */
const SCROLL_WARNING_TICKS = 90;

/** Someone to be drawn in their turn from the back to the front, and later the mark over their head. */
export interface Figure {
  readonly at: Vector;
  drawBody(): void;
  drawMark(): void;
}

export function nightFigures(drawContext: NinjaDrawContext): Figure[] {
  const { camera, world } = drawContext;
  const figuresOf = <Who extends ReadOnly<Character>>(
    group: readonly Who[],
    ...[body, mark]: ((drawContext: NinjaDrawContext, who: Who, at: Vector) => void)[]
  ): Figure[] =>
    group
      .filter(({ cell }) => camera.shows(cell))
      .map((who) => {
        const at = camera.positionOf(who.stride);
        return {
          at,
          drawBody: () => body?.(drawContext, who, at),
          drawMark: () => mark?.(drawContext, who, at),
        };
      });
  const { waryTargets, trackers, rivals } = world.village;
  return [
    ...figuresOf(waryTargets, drawTarget, markTarget),
    ...figuresOf(trackers, drawTracker, markTracker),
    ...figuresOf(rivals, drawRival, markRival),
  ];
}

/** Logs and scrolls, under the figures. */
export function drawTricks({ context, world, camera, ticks, blend }: NinjaDrawContext): void {
  const { logs, scrolls, decoys } = world.village.tricks;
  const bob = Math.sin(ticks / 12) * 1.5;
  for (const [name, cells, glow] of [
    ['logIcon', logs, PALETTE.tan],
    ['scroll', scrolls, PALETTE.cyan],
  ] as const) {
    for (const at of cells.filter((cell) => camera.shows(cell)).map((cell) => camera.middleOf(cell))) {
      drawPool(context, glow, at, 14);
      nightSheet.draw(context, name, at.x, at.y - 2 + bob, { frame: ticks / 20, halo: glow });
    }
  }
  for (const { origin, cell, ageTicks } of decoys) {
    const [from, to] = [camera.middleOf(origin), camera.middleOf(cell)];
    const flown = Math.min(1, (ageTicks + blend) / LOG.flightTicks);
    const sinceKnock = (ageTicks - LOG.flightTicks) % LOG.knockEveryTicks;
    const wobble = flown < 1 ? flown * 360 : Math.sin(sinceKnock / 2) * Math.max(0, 25 - sinceKnock);
    const [x, y] = [lerp(from.x, to.x, flown), lerp(from.y, to.y, flown)];
    thingSheet.draw(context, 'shadow', x, y + 5);
    nightSheet.draw(context, 'log', x, y - 1 - 4 * THROW_HEIGHT_PX * flown * (1 - flown), {
      degrees: wobble,
    });
  }
}

/** Over a player: the grass that she is in, and what is left of a scroll. */
export function drawCover({ context, world, level, camera, ticks }: NinjaDrawContext): void {
  const { players, tricks } = world.village;
  for (const { cell, stride, isMoving } of players) {
    const at = camera.positionOf(stride);
    if (groundAt(level.map, level.map.positionOf(cell)) === GROUND.grass)
      nightSheet.draw(context, 'bladesInFront', at.x, at.y + 5, { frame: ticks / (isMoving ? 5 : 40) });
    if (tricks.scrollTicks > 0) drawTimeLeft(context, at, tricks.scrollTicks / SCROLL.ticks, PALETTE.cyan);
  }
}

function drawTracker(drawContext: NinjaDrawContext, tracker: ReadOnly<Tracker>, at: Vector): void {
  const { duellist, tricks } = drawContext.world.village;
  const { breed, duty, facing } = tracker;
  const role: Role = tracker === duellist ? `${breed}Yoru` : breed === 'crow' ? 'monster' : breed;
  const isPale =
    duty.name === 'flee' && (tricks.scrollTicks > SCROLL_WARNING_TICKS || tricks.scrollTicks % 30 < 15);
  drawFigure(drawContext.context, role, facing, at, {
    frame: walkingFrameOf(tracker, drawContext),
    degrees: duty.name === 'inspect' ? (facing === 'left' ? -30 : 30) : 0,
    tint: isPale ? PALETTE.blue : undefined,
    halo: isPale ? PALETTE.white : duty.name === 'chase' ? PALETTE.red : MOONLIT_HALO,
  });
}

function markTracker(
  drawContext: NinjaDrawContext,
  { duty, suspicion, beat }: ReadOnly<Tracker>,
  at: Vector,
): void {
  const { context, ticks } = drawContext;
  const y = at.y - MARK_LIFT_PX;
  if (duty.name === 'patrol') drawTurn(context, beat.comingTurn, at, PALETTE.gold);
  else if (duty.name === 'chase') thingSheet.draw(context, 'monsterAlert', at.x, y, { frame: ticks / 10 });
  else if (duty.name === 'inspect') thingSheet.draw(context, 'baffled', at.x + 4, y + 3);
  else if (duty.name === 'flee') thingSheet.draw(context, 'targetAlert', at.x, y, { frame: ticks / 10 });
  else drawSuspicion(context, { x: at.x, y }, suspicion);
}

/** A question mark on a plate that fills from the bottom. */
export function drawSuspicion(context: CanvasRenderingContext2D, { x, y }: Vector, share: number): void {
  const filled = Math.round(share * 9);
  context.fillStyle = PALETTE.cream;
  context.fillRect(x - 5, y - 6, 10, 11);
  context.fillStyle = PALETTE.ink;
  context.fillRect(x - 4, y - 5, 8, 9);
  context.fillStyle = PALETTE.red;
  context.fillRect(x - 4, y + 4 - filled, 8, filled);
  nightSheet.draw(context, 'suspicious', x, y - 1);
}

function drawTurn(
  context: CanvasRenderingContext2D,
  turn: Direction | null,
  at: Vector,
  halo?: string,
): void {
  if (turn === null) return;
  const way = OFFSETS[turn];
  nightSheet.draw(context, 'turn', at.x + way.x * TURN_REACH_PX, at.y - 3 + way.y * (TURN_REACH_PX + 3), {
    degrees: degreesOf(way),
    halo,
  });
}

function drawTarget(drawContext: NinjaDrawContext, target: ReadOnly<WaryTarget>, at: Vector): void {
  const { context, ticks } = drawContext;
  const { temper, mood, facing, stride } = target;
  if (temper === 'sleeper' && mood.name === 'calm' && stride.isStanding) {
    drawPool(context, PALETTE.gold, at, 13);
    nightSheet.draw(context, 'sleeper', at.x, at.y, { frame: ticks / 45 + target.cell });
  } else if (mood.name === 'drumming')
    nightSheet.draw(context, 'drumming', at.x, at.y - 5, { frame: ticks / 5 });
  else
    drawFigure(context, temper === 'drummer' ? 'drummer' : 'target', facing, at, {
      frame: walkingFrameOf(target, drawContext),
    });
}

function markTarget(
  { context, ticks }: NinjaDrawContext,
  { mood, temper, beat, sensesPlayer }: ReadOnly<WaryTarget>,
  at: Vector,
): void {
  if (mood.name === 'winded') thingSheet.draw(context, 'dizzy', at.x, at.y - 14, { frame: ticks / 6 });
  else if (mood.name !== 'calm' || sensesPlayer)
    thingSheet.draw(context, 'targetAlert', at.x, at.y - 17, { frame: ticks / 10 });
  else if (temper === 'sleeper') nightSheet.draw(context, 'snore', at.x + 5, at.y - 9, { frame: ticks / 30 });
  else drawTurn(context, beat.comingTurn, at);
}

function drawRival(drawContext: NinjaDrawContext, rival: ReadOnly<Rival>, at: Vector): void {
  drawPool(drawContext.context, PALETTE.teal, at, 18);
  drawFigure(drawContext.context, 'rival', rival.facing, at, { frame: walkingFrameOf(rival, drawContext) });
}

function markRival(
  { context, camera, ticks }: NinjaDrawContext,
  { lure, quarry, busyTicks }: ReadOnly<Rival>,
  at: Vector,
): void {
  const goal = lure ?? quarry?.cell;
  if (busyTicks > 0) drawTimeLeft(context, at, busyTicks / RIVAL.tyingTicks, PALETTE.teal);
  if (goal === undefined) return;
  const { x, y } = camera.middleOf(goal);
  nightSheet.draw(context, 'wanted', x - 2, y - 17 + Math.sin(ticks / 8) * 2, { halo: PALETTE.gold });
}
