import type { Pilot } from '../../../core/GameRules';
import type { TaxiInput } from '../../TaxiInput';
import { gapAcross, gapAlong } from '../Body';
import type { CareerWorld } from '../CareerWorld';
import { biteOf } from '../handling';
import { BAY, CAB } from '../tuning';
import { inputOf, pedalFor, wheelFor } from './manoeuvres';

/** Ticks of closing speed that it leaves behind whatever is in its way. */
const HEADWAY_TICKS = 24;

/** Hugs the right kerb and never crosses. It brakes for what is ahead, and stops for whoever is on its side. */
export class LazyDriver implements Pilot<CareerWorld, TaxiInput> {
  decide({ phase, night }: CareerWorld): TaxiInput {
    if (phase !== 'driving') return { x: 0, y: 0, proceed: true };
    const { cab, meter, road, traffic } = night;
    const bays =
      meter.ride === null
        ? road.fares.filter(({ to }) => to.side === 'right').map(({ from }) => from)
        : [meter.ride.to];
    const bay = bays.find(({ side, y }) => side === 'right' && y < cab.y + BAY.reachPx);
    const blocker = traffic.obstacles.find(
      (other) =>
        other.isSolid &&
        other.y < cab.y &&
        gapAcross(cab, other) < 0 &&
        gapAlong(cab, other) < Math.max(0, cab.speed - other.speed) * HEADWAY_TICKS + CAB.length / 2,
    );
    const roadworks = traffic.obstacles.find(
      (other) =>
        other.kind === 'works' && other.x > CAB.maxX - other.width && gapAlong(cab, other) < 2 * BAY.reachPx,
    );
    const x = roadworks === undefined ? CAB.maxX : roadworks.x - roadworks.width;
    const stop = bay === undefined ? null : { y: bay.y, isGentle: false };
    const pedal = pedalFor(cab, blocker === undefined ? 'full' : 'halt', stop, cab.spec);
    return inputOf(wheelFor(cab, x, biteOf(cab.spec, cab.surface)), pedal);
  }
}
