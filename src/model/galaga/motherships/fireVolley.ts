import type { Vector } from '../../core/geometry';
import { BlueFighter } from '../fighters/BlueFighter';
import { Flight } from '../paths/Flight';
import { Ember } from '../shots/Ember';
import { EnemyShot } from '../shots/EnemyShot';
import { Missile } from '../shots/Missile';
import type { Side } from '../space';
import type { Surroundings } from '../Surroundings';
import type { Attack } from './Attack';
import { ATTACKS } from './tuning';

/** One volley of a mothership's attack, counted from 0. Lasers and lunges fire nothing. */
export function fireVolley(
  field: Surroundings,
  mothership: Attacker,
  { kind, lanes }: Attack,
  volley: number,
): void {
  const row = ATTACKS[kind];
  // A part that has been shot off since the signal fires nothing.
  const fromLiveParts = lanes.filter(({ from }) => mothership.liveParts.some(({ x }) => x === from.x));

  if (row.form === 'brood') {
    for (const { from } of fromLiveParts) hatch(field, from, from.x < mothership.x ? -1 : 1);
  } else if (row.form === 'missiles') {
    field.fireAtShip(lanes.map(({ from }) => new Missile(from, field.team.nextTarget('missile'))));
  } else if ('shot' in row) {
    const firing = { volley: lanes, salvo: fromLiveParts, sweep: lanes.slice(volley, volley + 1) }[row.form];
    const pxPerTick = row.pxPerTick * mothership.shotSpeedFactor;
    field.fireAtShip(
      firing.map(({ from, heading }) =>
        row.shot === 'ember'
          ? new Ember(from, heading, pxPerTick)
          : new EnemyShot(row.shot, from, heading, pxPerTick),
      ),
    );
  }
}

interface Attacker extends Vector {
  readonly liveParts: readonly Vector[];
  readonly shotSpeedFactor: number;
}

function hatch(field: Surroundings, from: Vector, side: Side): void {
  const drone = new BlueFighter(null, { bounty: 0 });
  drone.jumpTo(from);
  const pxPerTick = field.difficulty.divePxPerTick;
  drone.launch(
    field,
    Flight.aimed({ path: 'drop', side, pxPerTick }, from, field.team.nextTarget(drone.kind)),
  );
  drone.loadShots(0);
  field.addFighter(drone);
}
