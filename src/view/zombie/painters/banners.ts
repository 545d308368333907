import { secondsToTicks } from '../../../model/core/time';
import { FIELD, NIGHT } from '../../../model/zombie/tuning';
import { withOpacity } from '../../core/canvas';
import { drawKeyCaps } from '../../core/drawKeyCaps';
import { PALETTE } from '../../core/palette';
import { FONT } from '../../core/PixelFont';
import { rect } from '../../widgets/rects';
import type { ArenaDrawContext } from '../ArenaDrawContext';
import { givingWay, opacityOver } from '../hud/givingWay';
import { MODE_LOOKS } from '../modeLooks';
import type { ZombieDrawContext } from '../ZombieDrawContext';
import { fill } from '../strokes';

const MIDDLE = FIELD.width / 2;
const CONTROLS_ROW = { y: 268, width: FIELD.width };
const BAND = rect(0, 77, FIELD.width, 40);
const ROW_PX = 28;
const BANNER_TICKS = secondsToTicks(3);
const FADE_TICKS = 24;
/** After the first of each, a boss's mark at the edge is warning enough. */
const BOSS_CALLS = {
  miniBoss: ['A BRUTE!', 'STEP OUT OF ITS LANE'],
  bigBoss: ['A COLOSSUS!', 'GET OUT OF THE RING'],
} as const;

export function drawBanners(drawContext: ZombieDrawContext): void {
  const { arena, spawner } = drawContext.world;
  const { ticks, mode } = arena;
  const { opening, hasNightfall } = MODE_LOOKS[mode.id];
  drawControls(drawContext, { GRENADE: 'grenade' });
  if (ticks < BANNER_TICKS) {
    drawBanner(drawContext, opening, BANNER_TICKS - ticks);
  }

  const sinceNightfall = ticks - secondsToTicks(NIGHT.fromSeconds);
  if (hasNightfall && sinceNightfall >= 0 && sinceNightfall < BANNER_TICKS) {
    drawBanner(drawContext, ['NIGHT FALLS', 'THEY ONLY GET WORSE FROM HERE'], BANNER_TICKS - sinceNightfall);
  }
  for (const kind of ['miniBoss', 'bigBoss'] as const) {
    const firstTick = secondsToTicks(mode.bosses[kind].fromSeconds);
    if (spawner.arrivals.some((arrival) => arrival.kind === kind && arrival.dueTick === firstTick))
      drawBanner(drawContext, BOSS_CALLS[kind], firstTick - ticks);
  }
}

export function drawBanner(
  drawContext: ArenaDrawContext,
  [title, advice]: readonly [string, string],
  ticksLeft: number,
): void {
  const style = { align: 'centre', outline: PALETTE.ink } as const;
  const { context, stars } = drawContext;
  withOpacity(context, Math.min(1, ticksLeft / FADE_TICKS) * opacityOver(BAND, stars), () => {
    fill(context, `${PALETTE.ink}a0`, BAND.x, BAND.y, BAND.width, BAND.height);
    FONT.draw(context, title, MIDDLE, 84, {
      ...style,
      scale: 2,
      colour: [PALETTE.cream, PALETTE.lime, PALETTE.green],
    });
    FONT.draw(context, advice, MIDDLE, 104, { ...style, colour: PALETTE.mist });
  });
}

/** A row for each seat. `tools` are the actions beyond moving and firing, by their captions. */
export function drawControls(drawContext: ArenaDrawContext, tools: Readonly<Record<string, string>>): void {
  const { context, world, options, isForTwo } = drawContext;
  if (options.isWatched) return;
  for (const { seat, aimsItself } of world.arena.players) {
    const keyOf = (action: string): string => options.labelFor(action, seat);
    const caps = [
      { name: 'MOVE', keys: [...new Set(['up', 'left', 'down', 'right'].map(keyOf))] },
      { name: 'AIM', keys: [aimsItself ? 'AUTO' : keyOf('aimUp')] },
      { name: 'FIRE', keys: [keyOf('fire')] },
      ...Object.entries(tools).map(([name, action]) => ({ name, keys: [keyOf(action)] })),
      ...(isForTwo ? [{ name: 'GUN', keys: [keyOf('previousGun'), keyOf('nextGun')] }] : []),
    ];
    const rowsBelow = world.arena.players.length - 1 - seat;
    const row = { ...CONTROLS_ROW, y: CONTROLS_ROW.y - ROW_PX * rowsBelow, ...(isForTwo && { seat }) };
    givingWay(drawContext, rect(80, row.y, row.width - 160, 20), () =>
      drawKeyCaps(context, caps, row, world.arena.ticks),
    );
  }
}
