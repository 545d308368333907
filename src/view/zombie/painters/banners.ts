import { secondsToTicks } from '../../../model/core/time';
import { FIELD, NIGHT } from '../../../model/zombie/tuning';
import { withOpacity } from '../../core/canvas';
import { drawKeyCaps } from '../../core/drawKeyCaps';
import { PALETTE } from '../../core/palette';
import { FONT } from '../../core/PixelFont';
import { MODE_LOOKS } from '../modeLooks';
import type { ZombieDrawContext } from '../ZombieDrawContext';
import { fill } from '../strokes';

const MIDDLE = FIELD.width / 2;
const CONTROLS_ROW = { y: 280, width: FIELD.width };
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
  const { title, hasNightfall } = MODE_LOOKS[mode.id];
  drawControls(drawContext);
  if (ticks < BANNER_TICKS) {
    drawBanner(drawContext, [title, 'KILL. EARN. BUY BIGGER GUNS.'], BANNER_TICKS - ticks);
  }

  const sinceNightfall = ticks - secondsToTicks(NIGHT.fromSeconds);
  if (hasNightfall && sinceNightfall >= 0 && sinceNightfall < BANNER_TICKS) {
    drawBanner(drawContext, ['NIGHT FALLS', 'THEY ONLY GET WORSE FROM HERE'], BANNER_TICKS - sinceNightfall);
  }
  for (const { kind, dueTick } of spawner.arrivals) {
    if (
      (kind === 'miniBoss' || kind === 'bigBoss') &&
      dueTick === secondsToTicks(mode.bosses[kind].fromSeconds)
    ) {
      drawBanner(drawContext, BOSS_CALLS[kind], dueTick - ticks);
    }
  }
}

function drawBanner(
  { context }: ZombieDrawContext,
  [title, advice]: readonly [string, string],
  ticksLeft: number,
): void {
  const style = { align: 'centre', outline: PALETTE.ink } as const;
  withOpacity(context, ticksLeft / FADE_TICKS, () => {
    fill(context, `${PALETTE.ink}a0`, 0, 77, FIELD.width, 40);
    FONT.draw(context, title, MIDDLE, 84, {
      ...style,
      scale: 2,
      colour: [PALETTE.cream, PALETTE.lime, PALETTE.green],
    });
    FONT.draw(context, advice, MIDDLE, 104, { ...style, colour: PALETTE.mist });
  });
}

function drawControls({ context, world, options }: ZombieDrawContext): void {
  const moveKeys = new Set(['up', 'left', 'down', 'right'].map((action) => options.labelFor(action)));
  const caps = [
    { name: 'MOVE', keys: [...moveKeys].join(' ') },
    { name: 'AIM', keys: options.labelFor('aimUp') },
    { name: 'FIRE', keys: options.labelFor('fire') },
    { name: 'GRENADE', keys: options.labelFor('grenade') },
  ];
  drawKeyCaps(context, caps, CONTROLS_ROW, world.arena.ticks);
}
