import { distance } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { GalagaEvent } from '../../../model/galaga/GalagaEvent';
import type { GalagaWorld } from '../../../model/galaga/GalagaWorld';
import { BEAM, CHALLENGE, SHIP, SPLITTER } from '../../../model/galaga/tuning';
import type { SectorId } from '../../../model/galaga/voyage/sectors';
import { drawRing } from '../../core/drawRing';
import { drawGlow } from '../../core/glow';
import { positionAt } from '../../core/interpolate';
import { PALETTE } from '../../core/palette';
import type { SpriteName } from '../../core/SpriteSheet';
import { beamPictures, drawBeam } from '../beam';
import type { GalagaDrawContext } from '../GalagaDrawContext';
import { LIVERIES } from '../liveries';
import { fighterSheet, itemSheet } from '../sheets';
import { abreast, blinks, turnOf } from './animation';

type FighterView = ReadOnly<GalagaWorld>['field']['fighters'][number];
type Look = SpriteName<typeof fighterSheet>;

const HIT_FLASH_TICKS = 5;
const TICKS_PER_WINGBEAT = { resting: 24, flying: 6 };
/** Each column beats its wings this long after the last, so a ripple crosses the formation. */
const RIPPLE_TICKS = 3;
const BEAM_MOUTH_PX = 6;
const BEAM_CONE = { length: SHIP.y + SHIP.widthPx / 2 - BEAM.bossY - BEAM_MOUTH_PX, width: BEAM.widthPx };
const SPLIT_RING = { radiusPx: 26, ticks: 20 };

/** These have no nose, and stay upright whichever way they go. */
const DRIFTERS: readonly Look[] = ['jelly', 'saucer', 'jailer', 'brute', 'bruteHurt'];
const REGULARS: readonly Look[] = ['blue', 'red', 'boss', 'bossHurt', 'ship', 'captive'];
const NEWCOMERS: readonly Look[] = ['lancer', 'minelayer', 'minelayerHurt', 'warden', 'wardenHurt'];
const SECOND_SHIP: readonly Look[] = ['fork', 'forkCaptive'];
const SPLINTERS: readonly Look[] = ['scorpion', 'ray', 'hornet'];
/** One for each pattern of challenge stage. */
const VISITORS: readonly Look[] = [
  'jelly',
  'starling',
  'scorpion',
  'saucer',
  'dragonfly',
  'ray',
  'hornet',
  'splitter',
];

/** What stands in for blue and for red in each sector, and what flies by. */
export const NATIVES: Record<SectorId, Record<'blue' | 'red' | 'splinter', Look>> = {
  harbour: { blue: 'blue', red: 'red', splinter: 'dragonfly' },
  belt: { blue: 'mite', red: 'scorpion', splinter: 'hornet' },
  lane: { blue: 'saucer', red: 'corsair', splinter: 'blue' },
  veil: { blue: 'ray', red: 'skimmer', splinter: 'jelly' },
  reef: { blue: 'jelly', red: 'starling', splinter: 'ghost' },
  corona: { blue: 'cinder', red: 'corsair', splinter: 'saucer' },
  maelstrom: { blue: 'dragonfly', red: 'salamander', splinter: 'cinder' },
  nest: { blue: 'bee', red: 'hornet', splinter: 'scorpion' },
};

/** The swarm, and a boss's tractor beam. */
export class FighterPainter {
  private readonly hitAtTick = new WeakMap<FighterView, number>();

  advance(world: ReadOnly<GalagaWorld>, events: readonly GalagaEvent[], ticks: number): void {
    for (const event of events) {
      if (event.type !== 'fighterDamaged') continue;
      const struck = world.field.fighters.find((fighter) => distance(fighter, event.position) < 1);
      if (struck) this.hitAtTick.set(struck, ticks);
    }
  }

  draw(drawContext: GalagaDrawContext): void {
    const { beam, field } = drawContext.world;
    if (beam !== null) {
      const top = { x: beam.x, y: beam.y + BEAM_MOUTH_PX };
      drawBeam(drawContext.context, { ...BEAM_CONE, top, extent: beam.reach }, drawContext.ticks);
    }
    // Those in flight pass over the formation.
    for (const fighter of field.fighters) if (!fighter.isFlying) this.drawFighter(drawContext, fighter);
    for (const fighter of field.fighters) if (fighter.isFlying) this.drawFighter(drawContext, fighter);
  }

  private drawFighter({ context, world, blend, ticks }: GalagaDrawContext, fighter: FighterView): void {
    const { x, y } = positionAt(fighter, blend);
    const look = lookOf(fighter, world);
    const isMarked = fighter.cargo !== null;
    const isArmoured = fighter.hitsTaken < fighter.armour;
    const isJustHit = ticks - (this.hitAtTick.get(fighter) ?? -Infinity) < HIT_FLASH_TICKS;
    const beatTicks = TICKS_PER_WINGBEAT[fighter.isFlying ? 'flying' : 'resting'];

    if (isMarked) drawGlow(context, PALETTE.gold, x, y, 14, 0.7 + 0.3 * Math.sin(ticks / 9));
    if (fighter.kind === 'captive') drawGlow(context, PALETTE.cyan, x, y, 14);
    if (fighter.state.name === 'splitting') {
      // Rings close on it, so that it is noticed in time to be waited for.
      const radius = SPLIT_RING.radiusPx * (1 - (fighter.stateTicks % SPLIT_RING.ticks) / SPLIT_RING.ticks);
      drawGlow(context, PALETTE.lime, x, y, 18, fighter.stateTicks / SPLITTER.blinkTicks);
      drawRing(context, { x, y }, radius, { colour: PALETTE.lime });
    }
    const style = {
      frame: (ticks + (fighter.slot?.column ?? 0) * RIPPLE_TICKS) / beatTicks,
      degrees: DRIFTERS.includes(look) ? 0 : turnOf(fighter.heading),
      tint: isJustHit ? PALETTE.white : undefined,
      halo: isMarked ? PALETTE.gold : isArmoured ? PALETTE.mist : undefined,
    };
    const copies = fighter.kind === 'captive' ? (world.field.captive?.owner.hullsTaken ?? 1) : 1;
    for (const copyX of abreast(x, copies)) fighterSheet.draw(context, look, copyX, y, style);
    if (isMarked) itemSheet.draw(context, 'mark', x + 6, y - 6, { frame: ticks / 12 });
  }
}

export function* fighterPictures(): Generator<ImageBitmap> {
  const looks = [...REGULARS, ...NEWCOMERS, ...VISITORS, ...SECOND_SHIP].filter(
    (look) => !DRIFTERS.includes(look),
  );
  for (const look of looks) yield* fighterSheet.everyTurnOf(look);
  yield* itemSheet.everyTurnOf('missile');
  yield* beamPictures(BEAM_CONE);
}

export function* nativePictures(sector: SectorId): Generator<ImageBitmap> {
  for (const look of Object.values(NATIVES[sector]))
    if (!DRIFTERS.includes(look)) yield* fighterSheet.everyTurnOf(look);
}

function lookOf(fighter: FighterView, { level, challengeRound, voyage, field }: ReadOnly<GalagaWorld>): Look {
  const { kind, hitsTaken, state, stateTicks } = fighter;
  const inTurn = (looks: readonly Look[], round: number): Look =>
    looks[Math.max(0, Math.floor(round)) % looks.length] ?? 'blue';

  if (kind === 'boss') return hitsTaken > 0 ? 'bossHurt' : 'boss';
  if (kind === 'captive') return LIVERIES[field.captive?.owner.player.seat ?? 0].captive;
  if (challengeRound !== null) return inTurn(VISITORS, challengeRound);
  if (state.name === 'splitting' && blinks(stateTicks, 8)) return 'splitter';
  if (voyage !== null && (kind === 'blue' || kind === 'red' || kind === 'splinter'))
    return NATIVES[voyage.sector][kind];
  if (kind === 'splinter') return inTurn(SPLINTERS, (level - SPLITTER.fromStage) / CHALLENGE.everyStages);
  if (kind === 'brute') return hitsTaken >= fighter.health ? 'bruteHurt' : 'brute';
  if (kind === 'warden') return hitsTaken >= fighter.health ? 'wardenHurt' : 'warden';
  if (kind === 'minelayer') return hitsTaken > 0 ? 'minelayerHurt' : 'minelayer';
  return kind;
}
