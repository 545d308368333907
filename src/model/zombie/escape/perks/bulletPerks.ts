import { directionTo, rotate, type Vector } from '../../../core/geometry';
import { explode } from '../arms/harm';
import { Round, type Shot } from '../arms/Round';
import type { Surroundings } from '../Surroundings';
import { ROUND } from '../tuning';
import type { Holding, Perk } from './Perk';

/** One more bullet like this one, turned aside and credited to the perk. */
function echo({ source }: Holding, shot: Shot, degrees: number, share: number, arena: Surroundings): void {
  const heading = rotate(shot.heading, degrees);
  arena.addRound(
    new Round({ ...shot, source, heading, damage: shot.damage * share, potency: shot.potency * share }),
  );
}

/** A splinter that is no gun's, and carries no perks. */
export function fling(
  { owner, source }: Holding,
  from: Vector,
  heading: Vector,
  damage: number,
  arena: Surroundings,
): void {
  arena.addRound(
    new Round({
      kind: 'turret',
      owner,
      source,
      from,
      heading,
      damage: damage * arena.power,
      pushPx: 4,
      pierces: 0,
      potency: 0,
    }),
  );
}

/** What changes a gun's bullets, and one perk for each gun. */
export const BULLET_PERKS = {
  hollowPoints: {
    name: 'Hollow Points',
    text: 'Your guns do 20% more damage.',
    family: 'bullets',
    price: 18,
    boon: '+20% damage',
    most: 5,
    adds: { damage: 0.2 },
  },
  hairTrigger: {
    name: 'Hair Trigger',
    text: 'Your guns fire 18% faster.',
    family: 'bullets',
    price: 18,
    boon: '+18% fire rate',
    most: 4,
    adds: { rateOfFire: 0.18 },
  },
  drillTips: {
    name: 'Drill Tips',
    text: 'Bullets go through one more zombie.',
    family: 'bullets',
    price: 22,
    boon: '+1 pierced',
    most: 3,
    adds: { pierces: 1 },
  },
  ricochet: {
    name: 'Ricochet',
    text: 'Bullets bounce off a wall.',
    family: 'bullets',
    price: 18,
    most: 2,
    adds: { bounces: 1 },
  },
  bloodhound: {
    name: 'Bloodhound',
    text: 'Bullets curve toward the dead.',
    family: 'bullets',
    price: 24,
    isRare: true,
    boon: 'homing bullets',
    adds: { seeking: 1 },
  },

  deadeye: {
    name: 'Deadeye',
    text: 'One hit in eight does triple damage.',
    family: 'bullets',
    price: 20,
    most: 3,
    onHit({ owner, source, count }, { zombie, heading, damage }, arena) {
      if (!arena.random.chance(count / 8)) return;
      arena.emit({ type: 'critical', kind: zombie.kind, position: zombie.position, heading });
      zombie.takeHit({ owner, source, damage: damage * (ROUND.critFactor - 1), heading }, arena);
    },
  },

  rearGuard: {
    name: 'Rear Guard',
    text: 'Each shot also fires behind you.',
    family: 'bullets',
    price: 18,
    isRare: true,
    onShot: (holding, shot, arena) => echo(holding, shot, 180, 0.5, arena),
  },

  shrapnel: {
    name: 'Shrapnel',
    text: 'Each kill throws out two splinters of bone.',
    family: 'bullets',
    price: 22,
    most: 2,
    onKill(holding, zombie, arena) {
      const onward = directionTo(holding.owner, zombie);
      for (let splinter = 0; splinter < 2 * holding.count; splinter++)
        fling(holding, zombie, rotate(onward, arena.random.between(-70, 70)), 0.8, arena);
    },
  },

  splitShot: {
    name: 'Split Shot',
    text: 'Each shot is a fan of three.',
    drawback: 'Your guns do 30% less damage.',
    family: 'risk',
    price: 26,
    adds: { damage: -0.3 },
    onShot(holding, shot, arena) {
      for (const degrees of [-13, 13]) echo(holding, shot, degrees, 0.7, arena);
    },
  },

  akimbo: {
    name: 'Akimbo',
    text: 'A second pistol fires beside the first.',
    family: 'gun',
    gun: 'pistol',
    price: 28,
    onShot(holding, shot, arena) {
      if (shot.kind === 'pistol') echo(holding, shot, arena.random.pick([-5, 5]), 0.7, arena);
    },
  },

  blastingCaps: {
    name: 'Blasting Caps',
    text: 'With the machine gun in hand, one hit in six explodes.',
    family: 'gun',
    gun: 'machineGun',
    price: 28,
    onHit(holding, { zombie }, arena) {
      if (holding.owner.arsenal.inHand.kind === 'machineGun' && arena.random.chance(1 / 6))
        explode('pop', zombie, holding, arena);
    },
  },

  railSlugs: {
    name: 'Rail Slugs',
    text: 'The sniper shoots through walls and shields, and 25% harder after each zombie.',
    family: 'gun',
    gun: 'sniper',
    price: 28,
    boon: 'shot through walls',
    adds: { rails: 1 },
  },

  heatVent: {
    name: 'Heat Vent',
    text: 'When the laser overheats, it blasts everything round you.',
    family: 'gun',
    gun: 'laser',
    price: 28,
    onTick(holding, _, arena) {
      const { laser } = holding.owner.arsenal.guns;
      if (laser.isOverheated && laser.gauge === 1) explode('vent', holding.owner, holding, arena);
    },
  },

  harness: {
    name: 'Harness',
    text: 'The minigun no longer slows you.',
    family: 'gun',
    gun: 'minigun',
    price: 28,
    boon: 'full speed',
    adds: { harnessed: 1 },
  },
} as const satisfies Record<string, Perk>;
