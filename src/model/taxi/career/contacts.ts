// What comes of the cab meeting the traffic: a close shave, a nudge or a crash.
import { gapAcross, gapAlong, overlap } from './Body';
import type { Cab } from './Cab';
import type { Announcer } from './CareerEvent';
import type { Meter } from './fares/Meter';
import type { Stats } from './Stats';
import type { Obstacle } from './traffic/Obstacle';
import { CRASH, SHAVE } from './tuning';

interface Scene {
  readonly cab: Cab;
  readonly meter: Meter;
  readonly stats: Stats;
  readonly events: Announcer;
}

export function resolveContacts(scene: Scene, obstacles: readonly Obstacle[], isInvincible: boolean): void {
  for (const obstacle of obstacles) {
    if (!obstacle.isSolid) continue;
    const across = gapAcross(scene.cab, obstacle);
    if (gapAlong(scene.cab, obstacle) >= 0) judgePass(scene, obstacle);
    else if (across >= 0) obstacle.notePassing(across);
    else collide(scene, obstacle, isInvincible);
  }
}

/** For when nothing counts any more. */
export function keepApart(cab: Cab, obstacles: readonly Obstacle[]): void {
  for (const obstacle of obstacles) {
    if (obstacle.isSolid && overlap(cab, obstacle)) cab.backOutOf(obstacle);
  }
}

function judgePass({ cab, meter, events }: Scene, obstacle: Obstacle): void {
  const { nearestPx, isSpent, position } = obstacle;
  if (nearestPx === null || isSpent || obstacle.y < cab.y) return;
  obstacle.spend();
  const isFast = cab.speed >= SHAVE.leastSpeed && cab.speed - obstacle.speed >= SHAVE.leastPassingSpeed;
  if (!isFast || !cab.canCrash || nearestPx >= cab.spec.shavePx) return;

  const isOncoming = obstacle.speed < 0;
  const worth = isOncoming || nearestPx < SHAVE.hairPx ? 2 : 1;
  cab.refuel(cab.spec.shaveRefillTicks);
  meter.countShave(worth);
  events.emit({ type: 'shaved', position, combo: meter.combo, worth, isOncoming });
}

function collide(scene: Scene, obstacle: Obstacle, isInvincible: boolean): void {
  const { cab, stats, events } = scene;
  const impact = impactOf(cab, obstacle);
  const isBlow = !obstacle.isHarmless && impact >= CRASH.leastImpact;
  const isRamming = isInvincible || (cab.isBoosting && cab.spec.ram > 0);
  obstacle.spend();

  if (isBlow && isRamming && !obstacle.isHeavy) {
    obstacle.knockAside(cab);
    stats.countRam();
    events.emit({ type: 'rammed', position: obstacle.position, into: obstacle.kind });
    return;
  }
  // Or whatever keeps coming, as cross traffic does, would sweep a cab along that cannot yet be hurt.
  if (isBlow && !obstacle.isHeavy) obstacle.knockAside(cab);
  if (cab.state === 'driving') cab.backOutOf(obstacle);
  if (isBlow && cab.canCrash && !isInvincible) crash(scene, obstacle, impact);
}

function crash({ cab, meter, events }: Scene, { kind }: Obstacle, impact: number): void {
  const { position } = cab;
  cab.crash(impact >= CRASH.heavyImpact ? 2 : 1);
  events.emit({ type: 'crashed', position, into: kind, comboLost: meter.countCrash() });
  if (cab.state !== 'towed') return;
  meter.loseRide();
  meter.add(-CRASH.towCents);
  events.emit({ type: 'towed', position, cents: CRASH.towCents });
}

/** The speed at which the two met. Brushing a hedge is never more than a nudge. */
function impactOf(cab: Cab, obstacle: Obstacle): number {
  const passing = Math.abs(cab.speed - obstacle.speed);
  if (gapAcross(cab, obstacle) <= gapAlong(cab, obstacle)) return passing;
  if (obstacle.kind === 'island') return 0;
  return Math.min(
    CRASH.heavyImpact - 1,
    Math.abs(cab.drift - obstacle.drift) + passing * CRASH.sideswipeShare,
  );
}
