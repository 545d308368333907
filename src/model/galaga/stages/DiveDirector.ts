import { distance } from '../../core/geometry';
import type { Battlefield } from '../Battlefield';
import { BossFighter } from '../fighters/BossFighter';
import type { Fighter } from '../fighters/Fighter';
import { CENTRE_X } from '../space';
import { DIVES } from '../tuning';

/** Chooses who leaves the formation, and when. */
export class DiveDirector {
  private ticksSinceLaunch = 0;
  private turn = 0;
  private bossSorties = 0;

  update(field: Battlefield, haveAllArrived: boolean): void {
    const { fighters, difficulty, team } = field;
    if (!team.isAnyFlying || field.rescue !== null) return;

    const isLastStand = haveAllArrived && fighters.length <= DIVES.lastStand;
    const gapTicks = isLastStand
      ? DIVES.lastStandGapTicks
      : difficulty.launchGapTicks * team.pressure.launchGap;
    if (++this.ticksSinceLaunch < gapTicks) return;

    const resting = fighters.filter((fighter) => fighter.is('formation'));
    const divers = Math.round(difficulty.divers * team.pressure.divers);
    const room = isLastStand ? 1 : divers - fighters.filter((other) => other.isAttacking).length;
    if (resting.length === 0 || room <= 0) return;

    this.ticksSinceLaunch = 0;
    const leader = this.chooseLeader(field, resting);
    if (leader instanceof BossFighter) this.launchBoss(field, leader, resting);
    else launchWing(field, leader, resting, Math.min(room, difficulty.wingSize));
  }

  private chooseLeader({ random }: Battlefield, resting: readonly Fighter[]): Fighter {
    const stray = resting.find(({ kind }) => kind === 'captive');
    if (stray !== undefined) return stray;

    const called: readonly string[] = DIVES.rota[this.turn++ % DIVES.rota.length] ?? [];
    const candidates = resting.filter(({ kind }) => called.includes(kind));
    // The flanks peel off first, as they have room to turn.
    const outermost = (candidates.length > 0 ? candidates : resting).toSorted(
      (a, b) => Math.abs(b.x - CENTRE_X) - Math.abs(a.x - CENTRE_X),
    );
    return random.pick(outermost.slice(0, DIVES.flankChoices));
  }

  private launchBoss(field: Battlefield, boss: BossFighter, resting: readonly Fighter[]): void {
    const { team } = field;
    if (++this.bossSorties % 2 === 0 && canCapture(field))
      boss.launchToCapture(field, team.nextTarget('beam', team.capturable));
    else boss.launchWith(field, neighbours(boss, resting, 'red').slice(0, DIVES.mostEscorts));
  }
}

/** The swarm holds one captive at most, whoever's it is. */
function canCapture({ team, captive, ownerOfCaptiveAway, fighters }: Battlefield): boolean {
  const isBeamOut = fighters.some((fighter) => fighter.is('stalking', 'beaming', 'lifting'));
  return team.capturable.length > 0 && captive === undefined && ownerOfCaptiveAway === null && !isBeamOut;
}

function launchWing(field: Battlefield, leader: Fighter, resting: readonly Fighter[], size: number): void {
  const course = leader.planDive(field);
  leader.launch(field, course);
  for (const wingman of neighbours(leader, resting, leader.kind).slice(0, size - 1)) {
    wingman.dive(field, 'diving', course);
  }
}

/** Nearest first. */
function neighbours(leader: Fighter, resting: readonly Fighter[], kind: Fighter['kind']): Fighter[] {
  return resting
    .filter((other) => other !== leader && other.kind === kind && distance(other, leader) < DIVES.neighbourPx)
    .sort((a, b) => distance(a, leader) - distance(b, leader));
}
