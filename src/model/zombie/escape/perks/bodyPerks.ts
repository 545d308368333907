import { directionTo } from '../../../core/geometry';
import { explode } from '../arms/harm';
import { fling } from './bulletPerks';
import type { Perk } from './Perk';

const SECOND_WIND_KILLS = 60;

/** Staying alive, getting rich, and gambling with either. */
export const BODY_PERKS = {
  trainers: {
    name: 'Trainers',
    text: 'You move 12% faster.',
    family: 'body',
    price: 16,
    boon: '+12% speed',
    most: 3,
    adds: { pace: 0.12 },
  },
  acrobat: {
    name: 'Acrobat',
    text: 'Your roll recharges 50% faster.',
    family: 'body',
    price: 16,
    boon: '+50% rolls',
    most: 2,
    adds: { rollRecharge: 0.5 },
  },
  bigHeart: {
    name: 'Big Heart',
    text: 'One more heart.',
    family: 'body',
    price: 22,
    boon: '+1 heart',
    most: 3,
    adds: { hearts: 1 },
  },
  riotVest: {
    name: 'Riot Vest',
    text: 'It takes the first hit of each wave for you.',
    family: 'body',
    price: 30,
    tallies: 'hit',
    adds: { armour: 1 },
  },

  secondWind: {
    name: 'Second Wind',
    text: `Every ${SECOND_WIND_KILLS}th kill of a combo gives back a heart.`,
    family: 'body',
    price: 26,
    tallies: 'heart',
    onKill({ owner, source }, _, arena) {
      if (owner.combo.kills % SECOND_WIND_KILLS !== 0 || owner.lives >= owner.hearts || !owner.isStanding)
        return;
      owner.heal(1);
      owner.stats.tally(source, 1);
      arena.emit({ type: 'healed', position: owner.position }, owner);
    },
  },

  spite: {
    name: 'Spite',
    text: 'When you are hurt, a huge blast answers.',
    family: 'blasts',
    price: 16,
    onHurt: (holding, _, arena) => explode('spite', holding.owner, holding, arena),
  },

  magnet: {
    name: 'Magnet',
    text: 'Cash flies to you from twice as far.',
    family: 'cash',
    price: 14,
    boon: '+100% reach',
    most: 2,
    adds: { cashReach: 1 },
  },

  piggyBank: {
    name: 'Piggy Bank',
    text: 'After each wave your cash grows by a fifth, up to $40.',
    family: 'cash',
    price: 14,
    tallies: 'dollar',
    onWaveEnd({ owner, source }, _, arena) {
      const interest = Math.min(40, Math.floor(owner.stats.cash / 5));
      owner.stats.earn(interest);
      owner.stats.tally(source, interest);
      arena.emit({ type: 'perkWorked', perk: source, position: owner.position }, owner);
    },
  },

  looseChange: {
    name: 'Loose Change',
    text: 'Cash that you pick up fires a shot at the nearest zombie.',
    family: 'cash',
    price: 16,
    onCash(holding, dollars, arena) {
      const { owner } = holding;
      const target = arena.crowd.nearest(owner, 200, (zombie) => arena.plan.canSee(owner, zombie));
      fling(
        holding,
        owner,
        target === undefined ? owner.heading : directionTo(owner, target),
        3 * dollars,
        arena,
      );
    },
  },

  bloodMoney: {
    name: 'Blood Money',
    text: 'Each kill has a one-in-five chance to pay you $1 at once.',
    drawback: 'Zombies move 8% faster.',
    family: 'risk',
    price: 16,
    tallies: 'dollar',
    adds: { zombiePace: 0.08 },
    onKill({ owner, source }, zombie, arena) {
      if (arena.overtimeTicks >= 0 || !arena.random.chance(Math.min(1, zombie.spec.pay) / 5)) return;
      owner.stats.earn(1);
      owner.stats.tally(source, 1);
      arena.emit({ type: 'cashTaken', position: zombie.position }, owner);
    },
  },

  glassCannon: {
    name: 'Glass Cannon',
    text: 'Your guns do 70% more damage.',
    drawback: 'You have two hearts fewer.',
    family: 'risk',
    price: 22,
    boon: '+70% damage',
    adds: { damage: 0.7, hearts: -2 },
  },

  lastStand: {
    name: 'Last Stand',
    text: 'On two hearts or fewer, your guns fire 70% faster.',
    family: 'risk',
    price: 14,
    boon: '+70% when low',
    adds: { desperation: 0.7 },
  },
} as const satisfies Record<string, Perk>;
