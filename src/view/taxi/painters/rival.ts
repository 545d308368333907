import { drawGhost } from '../../core/drawGhost';
import { carSheet, peopleSheet } from '../sheets';
import type { TaxiDrawContext } from '../TaxiDrawContext';

/** The ghost in a race: its taxi, or its driver on foot. */
export function drawRival(drawContext: TaxiDrawContext): void {
  const { ghost = null } = drawContext.options;
  if (ghost === null) return;
  const { x, y } = drawContext.project(ghost);
  drawGhost(
    drawContext.context,
    ghost.pose === 0 ? carSheet.picture('taxi') : peopleSheet.picture('driverUp'),
    x,
    y,
  );
}
