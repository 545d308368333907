import { FIELD } from '../../../model/galaga/tuning';
import { drawKeyCaps } from '../../core/drawKeyCaps';
import type { GalagaDrawContext } from '../GalagaDrawContext';

const LAST_ROW_Y = { alone: 222, paired: 214 };
const ROW_GAP_PX = 28;

/** A row for each player. A run that starts further on has no quiet moment for it. */
export function drawControlsHint({ context, world, options }: GalagaDrawContext): void {
  const isOpening = world.level === 1 && world.campaign.stage.kind === 'swarm';
  if (!isOpening || world.ending !== null || options.isWatched === true) return;
  const { team, mode } = world.field;
  for (const { seat } of team.ships.map(({ player }) => player)) {
    const keyFor = (action: string): string => options.labelFor(action, seat);
    const caps = [
      { name: 'MOVE', keys: [keyFor('left'), keyFor('right')] },
      { name: 'FIRE', keys: [keyFor('fire')] },
      ...(mode.hasExtras ? [{ name: 'BOMB', keys: [keyFor('bomb')] }] : []),
    ];
    const y = team.isPair ? LAST_ROW_Y.paired - (1 - seat) * ROW_GAP_PX : LAST_ROW_Y.alone;
    drawKeyCaps(context, caps, { y, width: FIELD.width, ...(team.isPair && { seat }) }, world.ticks);
  }
}
