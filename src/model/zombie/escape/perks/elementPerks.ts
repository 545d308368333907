import { Bomb } from '../arms/Bomb';
import { Flames } from '../arms/Flames';
import { zap } from '../arms/harm';
import { BURN, ROLL } from '../tuning';
import type { Perk } from './Perk';

const ANY_FIRE = ['incendiary', 'hotHeels', 'napalm'] as const;
/** A blast that sets off another does so a moment later, so that a chain can be watched. */
const CHAIN_FUSE_TICKS = 6;

/** Fire, lightning and frost. A hit's `potency` is in seconds of fire, so each number beside it is "times a second". */
export const ELEMENT_PERKS = {
  incendiary: {
    name: 'Incendiary',
    text: 'Bullets set zombies alight.',
    family: 'fire',
    price: 20,
    onHit({ owner, source }, { zombie, potency }, { random }) {
      if (random.chance(3 * potency)) zombie.ignite(owner, source);
    },
  },

  hotHeels: {
    name: 'Hot Heels',
    text: 'Your roll leaves a trail of fire.',
    family: 'fire',
    price: 16,
    onRoll(holding, tick, arena) {
      if (tick % 4 === 0) arena.addFlames(new Flames(holding.owner, 14, holding));
    },
  },

  wildfire: {
    name: 'Wildfire',
    text: 'Fire spreads from zombie to zombie.',
    family: 'fire',
    price: 24,
    needs: [ANY_FIRE],
    onBurn({ owner, source }, zombie, { crowd }) {
      crowd
        .nearest(zombie, zombie.radiusPx + BURN.spreadPx, ({ burn }) => burn === null)
        ?.ignite(owner, source);
    },
  },

  cremation: {
    name: 'Cremation',
    text: 'A zombie that dies burning explodes.',
    family: 'fire',
    price: 26,
    needs: [ANY_FIRE],
    onKill(holding, zombie, arena) {
      if (zombie.burn !== null) arena.addBomb(new Bomb('pop', zombie, holding, CHAIN_FUSE_TICKS));
    },
  },

  arcRounds: {
    name: 'Arc Rounds',
    text: 'Hits throw lightning through three zombies.',
    family: 'storm',
    price: 24,
    most: 2,
    onHit(holding, { zombie, potency }, arena) {
      if (arena.random.chance(0.8 * holding.count * potency)) zap(zombie, holding, arena);
    },
  },

  teslaCoil: {
    name: 'Tesla Coil',
    text: 'Lightning strikes whatever comes near you.',
    family: 'storm',
    price: 22,
    most: 3,
    onTick(holding, _, arena) {
      if (arena.ticks % (90 / holding.count) === 0) zap(holding.owner, holding, arena);
    },
  },

  thunderclap: {
    name: 'Thunderclap',
    text: 'Your roll ends in lightning, and stuns everything near.',
    family: 'storm',
    price: 18,
    onRoll(holding, tick, arena) {
      if (tick !== ROLL.ticks - 1 || !zap(holding.owner, holding, arena)) return;
      for (const zombie of arena.crowd.within(holding.owner, 60)) zombie.stun(60);
    },
  },

  copperWire: {
    name: 'Copper Wire',
    text: 'All lightning jumps three more times.',
    family: 'storm',
    price: 22,
    boon: '+3 jumps',
    most: 2,
    needs: [['arcRounds', 'teslaCoil', 'thunderclap']],
    adds: { jumps: 3 },
  },

  frostRounds: {
    name: 'Frost Rounds',
    text: 'Bullets chill zombies to half their speed.',
    family: 'frost',
    price: 20,
    boon: 'slowed them',
    onHit(_, { zombie, potency }, { random }) {
      if (random.chance(5 * potency)) zombie.chill();
    },
  },

  brittle: {
    name: 'Brittle',
    text: 'Chilled zombies take 35% more from everything.',
    family: 'frost',
    price: 24,
    boon: '+35% when chilled',
    most: 2,
    needs: [['frostRounds']],
    adds: { chilledDamage: 0.35 },
  },

  thermalShock: {
    name: 'Thermal Shock',
    text: 'A zombie that is both chilled and burning bursts in steam.',
    family: 'frost',
    price: 26,
    needs: [['frostRounds'], ANY_FIRE],
    onBurn(holding, zombie, arena) {
      if (zombie.chillTicks === 0) return;
      zombie.douse();
      arena.addBomb(new Bomb('steam', zombie, holding, 1));
    },
  },
} as const satisfies Record<string, Perk>;
