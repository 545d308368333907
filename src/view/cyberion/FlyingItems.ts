import { centreOf, lerp, type Vector } from '../../model/core/geometry';
import type { ReadOnly } from '../../model/core/ReadOnly';
import type { CyberionEvent } from '../../model/cyberion/CyberionEvent';
import type { CyberionWorld } from '../../model/cyberion/CyberionWorld';
import type { Item } from '../../model/cyberion/story/Item';
import { drawCentred } from '../core/canvas';
import { drawGlow } from '../core/glow';
import { COLOURS } from './colours';
import type { CyberionDrawContext } from './CyberionDrawContext';
import { HERO_HEIGHT, HERO_HOME, INVENTORY_STRIP } from './layout';
import { WAY_MARKS } from './painters/hud';
import { feetOf, spotOf } from './staging';

const HOP_TICKS = 16;
const HOP_PIXELS = 12;
const OVERHEAD: Vector = { x: HERO_HOME.x, y: HERO_HOME.y - HERO_HEIGHT - 5 };
const HANDS: Vector = { x: HERO_HOME.x, y: HERO_HOME.y - HERO_HEIGHT / 2 };
const POCKET = centreOf(INVENTORY_STRIP);
/** He holds up what he has gained, and then puts it away. */
const SHOWN_OFF = [OVERHEAD, OVERHEAD, OVERHEAD, POCKET];

interface Flight {
  readonly item: Item;
  /** It takes one hop from each to the next, and rests where two are the same. */
  readonly stops: readonly Vector[];
  /** Below 0 while it waits its turn. */
  ageTicks: number;
}

/** Objects on their way between the ground, the hero and whoever he deals with. */
export class FlyingItems {
  private flights: Flight[] = [];
  /** What lay in the scene a tick ago. */
  private lying: readonly Item[] = [];

  get isHeldUp(): boolean {
    return this.flights.some((flight) => hopOf(flight).every((stop) => stop === OVERHEAD));
  }

  advance(world: ReadOnly<CyberionWorld>, events: readonly CyberionEvent[]): void {
    const hasMovedOn = world.phase.name !== 'exploring' && world.phaseTicks === 0;
    this.flights = this.flights.filter(
      (flight) => !hasMovedOn && ++flight.ageTicks < (flight.stops.length - 1) * HOP_TICKS,
    );
    for (const event of events) this.flights.push(...this.flightsFor(event, world));
    this.lying = world.journey.itemsHere;
  }

  draw(drawContext: CyberionDrawContext): void {
    const { context } = drawContext;
    for (const flight of this.flights) {
      const [from, to] = hopOf(flight);
      if (from === undefined || to === undefined) continue;
      const share = (flight.ageTicks % HOP_TICKS) / HOP_TICKS;
      const lift = from === to ? 0 : HOP_PIXELS * Math.sin(share * Math.PI);
      const [x, y] = [lerp(from.x, to.x, share), lerp(from.y, to.y, share) - lift];
      drawGlow(context, COLOURS.gold, x, y, from === to ? 16 : 9, 0.7);
      drawCentred(context, drawContext.iconOf(flight.item), x, y);
    }
  }

  private flightsFor(
    { type, item = 0, creature = 0 }: CyberionEvent,
    world: ReadOnly<CyberionWorld>,
  ): Flight[] {
    const { adventure, phase } = world;
    const fly = (id: number, stops: readonly Vector[], delayTicks = 0): Flight[] =>
      id === 0 ? [] : [{ item: adventure.item(id), stops, ageTicks: -delayTicks }];
    const feet = creature === 0 ? HERO_HOME : feetOf(adventure.creature(creature), world);
    const paws = { x: feet.x, y: feet.y - HERO_HEIGHT / 2 };
    switch (type) {
      case 'pickedUp':
        return fly(item, [
          spotOf(
            Math.max(
              0,
              this.lying.findIndex(({ id }) => id === item),
            ),
          ),
          ...SHOWN_OFF,
        ]);
      case 'ate':
        return fly(item, [POCKET, OVERHEAD, HANDS]);
      case 'unlocked':
        return phase.name === 'leaving'
          ? fly(item, [HANDS, WAY_MARKS[phase.direction], WAY_MARKS[phase.direction]])
          : [];
      case 'handedOver':
        return fly(item, [POCKET, paws, paws]);
      case 'received':
        return fly(item, [paws, ...SHOWN_OFF], 2 * HOP_TICKS);
      case 'traded': {
        const trader = adventure.creature(creature);
        return [
          ...fly(trader.wants, [HANDS, paws, paws]),
          ...fly(trader.gives, [paws, ...SHOWN_OFF], 2 * HOP_TICKS),
        ];
      }
      default:
        return [];
    }
  }
}

function hopOf({ stops, ageTicks }: Flight): [from: Vector | undefined, to: Vector | undefined] {
  const hop = Math.floor(ageTicks / HOP_TICKS);
  return [stops[hop], stops[hop + 1]];
}
