import type { CareerEvent } from '../../../model/taxi/career/CareerEvent';
import type { PassengerKind } from '../../../model/taxi/career/kinds';
import { CAST, type Occasion } from './cast';

const SHOWN_TICKS = 150;
/** A remark on the driving waits until the last line has been up this long. */
const PAUSE_TICKS = 220;

export interface Remark {
  readonly passenger: PassengerKind;
  readonly text: string;
}

/** What the passenger is saying. */
export class Chatter {
  private last: Remark | null = null;
  private ageTicks = Infinity;
  private linesSaid = 0;

  get remark(): Remark | null {
    return this.ageTicks < SHOWN_TICKS ? this.last : null;
  }

  advance(events: readonly CareerEvent[]): void {
    this.ageTicks++;
    for (const event of events) {
      if (!('passenger' in event)) continue;
      if (event.type !== 'felt') this.say(event.passenger, event.type);
      else if (this.ageTicks >= (event.cents < 0 ? SHOWN_TICKS / 3 : PAUSE_TICKS))
        this.say(event.passenger, event.sensation);
    }
  }

  private say(passenger: PassengerKind, occasion: Occasion): void {
    const lines = CAST[passenger].lines[occasion];
    if (lines === undefined) return;
    this.last = { passenger, text: lines[this.linesSaid++ % lines.length] ?? lines[0] };
    this.ageTicks = 0;
  }
}
