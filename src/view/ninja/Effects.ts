import type { Vector } from '../../model/core/geometry';
import type { NinjaEvent } from '../../model/ninja/NinjaEvent';
import { NIGHT_POINTS } from '../../model/ninja/stealth/tuning';
import { HEROES } from '../../model/ninja/tuning';
import { withOpacity } from '../core/canvas';
import { PALETTE } from '../core/palette';
import { Particles, type Burst } from '../core/Particles';
import { FONT } from '../core/PixelFont';
import { ScorePopups } from '../core/ScorePopups';
import { ScreenFlash } from '../core/ScreenFlash';
import { ScreenShake } from '../core/ScreenShake';
import { SEAT_COLOURS } from '../core/seatMarks';
import { pixelsOf } from './layout';
import { Ripples } from './night/Ripples';
import { thingSheet } from './sheets';

const PUFF_FRAME_TICKS = 4;
const MOST_PUFFS = 40;
const HAT_TICKS = 44;

const BURSTS = {
  dust: { count: 2, colours: [PALETTE.peach, PALETTE.tan], pixelsPerTick: 0.3, lifeTicks: 14, sizePixels: 2 },
  straw: {
    count: 18,
    colours: [PALETTE.cream, PALETTE.gold, PALETTE.orange],
    pixelsPerTick: 2.2,
    lifeTicks: 34,
    sizePixels: 3,
    drag: 0.07,
    gravity: 0.04,
  },
  feathers: {
    count: 22,
    colours: [PALETTE.slate, PALETTE.night, PALETTE.ink],
    pixelsPerTick: 2,
    lifeTicks: 46,
    sizePixels: 3,
    drag: 0.08,
    gravity: 0.02,
  },
  wind: {
    count: 10,
    colours: [PALETTE.white, PALETTE.ice, PALETTE.cyan],
    pixelsPerTick: 1.4,
    lifeTicks: 16,
    sizePixels: 2,
    drag: 0.1,
  },
  blossom: {
    count: 70,
    colours: [PALETTE.white, PALETTE.pink, PALETTE.pink, PALETTE.magenta],
    pixelsPerTick: 3.6,
    lifeTicks: 100,
    sizePixels: 3,
    drag: 0.05,
    gravity: 0.02,
  },
} as const satisfies Record<string, Burst>;

interface Puff extends Vector {
  readonly name: 'puff' | 'smoke';
  ageTicks: number;
}

/** All that is left of a copy that has been caught. */
interface Hat extends Vector {
  readonly drift: number;
  ageTicks: number;
}

/** All that answers an event and then fades. Positions are in the map's pixels. */
export class Effects {
  readonly shake = new ScreenShake();
  readonly flash = new ScreenFlash();
  private readonly particles = new Particles();
  private readonly popups = new ScorePopups();
  private readonly ripples = new Ripples();
  private puffs: Puff[] = [];
  private hats: Hat[] = [];

  /** An event with no place of its own happens at `player`. `theft` is what is said when a tracker takes a copy. */
  answer(event: NinjaEvent, player: Vector, theft: string): void {
    const at = pixelsOf('position' in event ? event.position : player);
    const above = { x: at.x, y: at.y - 12 };
    // For two, the seats' marks are above.
    const below = { x: at.x, y: at.y + 24 };
    switch (event.type) {
      case 'stepped':
      case 'bumped':
        return this.particles.emit(BURSTS.dust, { x: at.x, y: at.y + 6 });
      case 'dashed':
      case 'dashRecharged':
        return this.particles.emit(BURSTS.wind, at);
      case 'smokeThrown':
        for (const [x, y] of [
          [-11, 4],
          [11, 4],
          [0, -10],
          [0, 0],
        ] as const)
          this.puff('smoke', { x: at.x + x, y: at.y + y });
        return this.shake.kick(2);
      case 'smokeCollected':
        return this.popups.add('+1 SMOKE', above, PALETTE.pink);
      case 'noise':
        if (event.kind === 'shout') this.shake.kick(3);
        if (event.kind === 'puddle') this.particles.emit(BURSTS.wind, at);
        return this.ripples.add(event.kind, at);
      case 'logCollected':
        return this.popups.add('+1 LOG', above, PALETTE.tan);
      case 'scrollOpened':
        this.particles.emit(BURSTS.blossom, at);
        this.flash.trigger(PALETTE.cyan);
        return this.popups.add('THEY FEAR YOU', above, PALETTE.ice, FONT);
      case 'trackerDispelled':
        this.puff('smoke', at);
        this.particles.emit(BURSTS.feathers, at);
        return this.popups.add(String(NIGHT_POINTS.dispelled), above, PALETTE.ice, FONT);
      case 'skillRefused':
        return this.popups.add('NOT NOW', above, PALETTE.mist);
      case 'spawned':
        return this.puff('puff', at);
      case 'targetCaught':
        this.puff('puff', at);
        this.hats = [...this.hats.slice(-MOST_PUFFS), { ...at, ageTicks: 0, drift: at.x % 32 < 16 ? -1 : 1 }];
        this.particles.emit(BURSTS.straw, at);
        this.shake.kick(Math.min(3, event.chain));
        if (event.isUnawares === true && event.seat === undefined)
          this.popups.add('UNAWARES', below, PALETTE.ice);
        if (event.seat !== undefined)
          return this.popups.add(`${HEROES[event.seat]} +1`, below, SEAT_COLOURS[event.seat], FONT);
        return this.popups.add(
          String(event.points),
          above,
          event.chain > 1 ? PALETTE.gold : PALETTE.white,
          FONT,
        );
      case 'targetStolen':
        this.puff('puff', at);
        this.particles.emit(BURSTS.feathers, at);
        return this.popups.add(theft, above, PALETTE.pink);
      case 'playerCaught':
        this.particles.emit(BURSTS.feathers, at);
        this.flash.trigger(PALETTE.crimson);
        return this.shake.kick(6);
      case 'deciderAppeared':
        this.puff('puff', at);
        this.particles.emit(BURSTS.straw, at);
        return this.popups.add('DECIDER!', above, PALETTE.gold, FONT);
      case 'deadHeat':
        return this.popups.add('BOTH +1', below, PALETTE.white, FONT);
      case 'playerKnockedDown':
        this.particles.emit(BURSTS.feathers, at);
        return this.shake.kick(3);
      case 'targetFreed':
        this.puff('puff', at);
        return this.popups.add('-1', below, PALETTE.pink, FONT);
      case 'roundEnded':
      case 'matchEnded':
        return event.winner === null ? undefined : this.particles.emit(BURSTS.blossom, at);
      case 'levelCleared':
        return this.particles.emit(BURSTS.blossom, at);
      case 'lifeRegained':
        return this.popups.add('+1 LIFE', { x: at.x, y: at.y + 20 }, PALETTE.pink, FONT);
      default:
    }
  }

  advance(): void {
    for (const part of [this.shake, this.flash, this.particles, this.popups, this.ripples]) part.advance();
    this.hats = this.hats.filter((hat) => ++hat.ageTicks < HAT_TICKS);
    this.puffs = this.puffs.filter(
      (puff) => ++puff.ageTicks < PUFF_FRAME_TICKS * thingSheet.frameCount(puff.name),
    );
  }

  /** These go under the figures, so that she is never lost in one. */
  drawPuffs(context: CanvasRenderingContext2D): void {
    for (const { name, x, y, ageTicks } of this.puffs)
      thingSheet.draw(context, name, x, y - 2, { frame: ageTicks / PUFF_FRAME_TICKS });
  }

  draw(context: CanvasRenderingContext2D): void {
    this.ripples.draw(context);
    this.particles.draw(context);
    for (const hat of this.hats) drawHat(context, hat);
    this.popups.draw(context);
  }

  private puff(name: Puff['name'], { x, y }: Vector): void {
    this.puffs = [...this.puffs.slice(-MOST_PUFFS), { name, x, y, ageTicks: 0 }];
  }
}

function drawHat(context: CanvasRenderingContext2D, { x, y, drift, ageTicks }: Hat): void {
  const share = ageTicks / HAT_TICKS;
  const height = 8 + 96 * share * (0.9 - share);
  withOpacity(context, 4 * (1 - share), () =>
    thingSheet.draw(context, 'hat', x + drift * share * 26, y - height, { degrees: drift * share * 360 }),
  );
}
