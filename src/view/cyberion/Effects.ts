import type { Vector } from '../../model/core/geometry';
import type { ReadOnly } from '../../model/core/ReadOnly';
import type { CyberionEvent } from '../../model/cyberion/CyberionEvent';
import type { CyberionWorld } from '../../model/cyberion/CyberionWorld';
import { FOOD_ENERGY } from '../../model/cyberion/tuning';
import { withOpacity } from '../core/canvas';
import { Particles, type Burst } from '../core/Particles';
import { ScorePopups } from '../core/ScorePopups';
import { ScreenShake } from '../core/ScreenShake';
import { COLOURS } from './colours';
import type { CyberionDrawContext } from './CyberionDrawContext';
import { HERO_HEIGHT } from './layout';
import { drawStanding } from './painters/figures';
import { feetOf, heroPose } from './staging';

const GLASS = [COLOURS.white, COLOURS.glass, COLOURS.slate];
const GOLD = [COLOURS.white, COLOURS.gold, COLOURS.brass];

const SPLINTERS: Burst = { count: 10, colours: GLASS, pixelsPerTick: 1.6, lifeTicks: 30, gravity: 0.08 };
const TINK: Burst = { ...SPLINTERS, count: 3, pixelsPerTick: 0.7, lifeTicks: 18, spreadDegrees: 140 };
const SHATTER: Burst = { ...SPLINTERS, count: 60, pixelsPerTick: 2.2, lifeTicks: 50, sizePixels: 3 };
const MENDING: Burst = {
  count: 30,
  colours: GLASS,
  pixelsPerTick: 0.9,
  lifeTicks: 70,
  drag: 0.06,
  gravity: -0.02,
};
const SPARKLE: Burst = {
  count: 16,
  colours: GOLD,
  pixelsPerTick: 1.2,
  lifeTicks: 36,
  drag: 0.07,
  sizePixels: 2,
};
const UNDOING: Burst = {
  ...MENDING,
  count: 40,
  colours: [COLOURS.paper, COLOURS.mist, COLOURS.line],
  pixelsPerTick: 1.8,
  sizePixels: 2,
};

const AT_HERO: Partial<Record<CyberionEvent['type'], Burst>> = {
  rested: MENDING,
  loaded: MENDING,
  saved: SPARKLE,
  ate: SPARKLE,
  solved: { ...SPARKLE, count: 40, pixelsPerTick: 2 },
  traded: { ...SPARKLE, count: 40, pixelsPerTick: 2 },
  endingReached: { ...SPARKLE, count: 90, pixelsPerTick: 3, lifeTicks: 110, drag: 0.04 },
  heroFell: SHATTER,
};

const ENERGY_SPOT = { x: 160, y: 28 };

const NOTICES = ['mended', 'checkpoint'] as const;
export type Notice = (typeof NOTICES)[number];

const NOTICE_TICKS = 150;
const STEP_TICKS = 10;
const FADE_TICKS = 45;
const SCORE_SPOT = { x: 220, y: 28 };

/** All that answers an event and then fades: sparks, splinters, points, a fallen creature, the jolt of a blow. */
export class Effects {
  readonly shake = new ScreenShake();
  private readonly particles = new Particles();
  private readonly popups = new ScorePopups();
  private ghost: { readonly picture: string; readonly feet: Vector; ageTicks: number } | null = null;
  private lastScore = Infinity;
  private readonly noticeTicks: Record<Notice, number> = { mended: 0, checkpoint: 0 };

  /** They are words, so it is the overlay that shows them. */
  get notices(): Notice[] {
    return NOTICES.filter((notice) => this.noticeTicks[notice] > 0);
  }

  advance(world: ReadOnly<CyberionWorld>, events: readonly CyberionEvent[]): void {
    for (const part of [this.shake, this.particles, this.popups]) part.advance();
    for (const notice of this.notices) this.noticeTicks[notice]--;
    if (this.ghost !== null && ++this.ghost.ageTicks > FADE_TICKS) this.ghost = null;
    for (const event of events) this.answer(event, world);
    this.follow(world);
  }

  draw({ context, pictures }: CyberionDrawContext): void {
    if (this.ghost !== null) {
      const { picture, feet, ageTicks } = this.ghost;
      const risen = { x: feet.x, y: feet.y - Math.floor(ageTicks / 4) };
      withOpacity(context, 0.8 * (1 - ageTicks / FADE_TICKS), () =>
        drawStanding(context, pictures.struck(picture, COLOURS.white), risen),
      );
    }
    this.particles.draw(context);
    this.popups.draw(context);
  }

  private answer({ type, creature }: CyberionEvent, world: ReadOnly<CyberionWorld>): void {
    const burst = type === 'heroFell' && !isOfGlass(world) ? undefined : AT_HERO[type];
    if (burst !== undefined) this.particles.emit(burst, chestAbove(heroPose(world, 0).feet));
    if (type === 'clashed' || type === 'parried') this.shake.kick(5);
    if (type === 'ate') this.popups.add(`+${FOOD_ENERGY}`, ENERGY_SPOT, COLOURS.glass);
    if (type === 'rested') this.noticeTicks.mended = NOTICE_TICKS;
    if (type === 'checkpointed') this.noticeTicks.checkpoint = NOTICE_TICKS;
    if (type !== 'creatureFell' || creature === undefined) return;
    const fallen = world.adventure.creature(creature);
    this.ghost = {
      picture: world.journey.appearances.ofCreature(fallen),
      feet: feetOf(fallen, world),
      ageTicks: 0,
    };
    this.particles.emit(UNDOING, chestAbove(this.ghost.feet));
  }

  /** What has no event of its own. */
  private follow(world: ReadOnly<CyberionWorld>): void {
    const { phase, score, ticks } = world;
    const { feet, stance } = heroPose(world, 0);
    if (isOfGlass(world) && stance !== 'hero' && ticks % STEP_TICKS === 0)
      this.particles.emit(TINK, feet, 270);
    if (score > this.lastScore) this.popups.add(`+${score - this.lastScore}`, SCORE_SPOT, COLOURS.gold);
    this.lastScore = score;
    if (phase.name !== 'fighting' || !isOfGlass(world)) return;
    const { stage, stageTicks, lastClash } = phase.fight;
    if (stage === 'recoil' && stageTicks === 0 && lastClash.heroLoss > 0)
      this.particles.emit(SPLINTERS, chestAbove(feet));
  }
}

function isOfGlass({ adventure }: ReadOnly<CyberionWorld>): boolean {
  return adventure.settings.hero === '';
}

function chestAbove({ x, y }: Vector): Vector {
  return { x, y: y - HERO_HEIGHT / 2 };
}
