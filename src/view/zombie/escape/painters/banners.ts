import { secondsToTicks } from '../../../../model/core/time';
import { PAUSES, PLACE_NAMES } from '../../../../model/zombie/escape/tuning';
import { drawBanner, drawControls } from '../../painters/banners';
import type { EscapeDrawContext } from '../EscapeDrawContext';
import { orderOf } from '../wording';

const BANNER_TICKS = secondsToTicks(2.5);

export function drawWaveBanners(drawContext: EscapeDrawContext): void {
  const { arena, phase, phaseTicks, level, tasks, taskTicks, waveCount } = drawContext.world;
  // A lone wave is told of before it starts, and has no time to spare for a banner.
  if (waveCount === 1) return;
  const { wave, overtimeTicks } = arena;
  const spec = wave.tasks.at(-tasks.length);
  if (phase === 'cleared')
    return drawBanner(
      drawContext,
      ['WAVE CLEARED', 'THE TRADER HAS CAUGHT UP'],
      PAUSES.clearedTicks - phaseTicks,
    );
  if (level === 1) drawControls(drawContext, { ROLL: 'roll', GRENADE: 'grenade' });
  if (overtimeTicks >= 0 && overtimeTicks < BANNER_TICKS) {
    drawBanner(drawContext, ['OVERTIME', 'THEY ONLY GET FASTER. FINISH IT.'], BANNER_TICKS - overtimeTicks);
  } else if (spec !== undefined && taskTicks < BANNER_TICKS) {
    const lines =
      spec === wave.tasks[0]
        ? ([PLACE_NAMES[wave.place], `WAVE ${level}: ${orderOf(spec)}`] as const)
        : ([orderOf(spec), 'FOLLOW THE ARROW'] as const);
    drawBanner(drawContext, lines, BANNER_TICKS - taskTicks);
  }
}
