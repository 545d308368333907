import { FIELD } from '../../../model/galaga/tuning';
import { drawKeyCaps } from '../../core/drawKeyCaps';
import type { GalagaDrawContext } from '../GalagaDrawContext';

const ROW = { y: 222, width: FIELD.width };

export function drawControlsHint({ context, world, options }: GalagaDrawContext): void {
  if (world.ending !== null) return;
  const caps = [
    { name: 'MOVE', keys: `${options.labelFor('left')} ${options.labelFor('right')}` },
    { name: 'FIRE', keys: options.labelFor('fire') },
    ...(world.field.mode.hasExtras ? [{ name: 'BOMB', keys: options.labelFor('bomb') }] : []),
  ];
  drawKeyCaps(context, caps, ROW, world.ticks);
}
