import { rotate } from '../../../core/geometry';
import { Bomb } from '../arms/Bomb';
import { Flames } from '../arms/Flames';
import { Gadget, type GadgetKind } from '../arms/Gadget';
import type { Perk } from './Perk';

/** Sets out as many as are held, evenly round their owner. */
function deploys(kind: GadgetKind): Pick<Perk, 'onWave'> {
  return {
    onWave({ owner, count }, _, arena) {
      for (let index = 0; index < count; index++)
        arena.addGadget(new Gadget(kind, owner, (360 * index) / count));
    },
  };
}

/** Machines and explosives. */
export const GEAR_PERKS = {
  drone: {
    name: 'Drone',
    text: 'A flying turret follows you.',
    family: 'gadgets',
    price: 22,
    most: 3,
    ...deploys('drone'),
  },
  sentry: {
    name: 'Sentry',
    text: 'A fast turret stands where each wave begins.',
    family: 'gadgets',
    price: 20,
    most: 3,
    ...deploys('sentry'),
  },
  sawBlade: {
    name: 'Saw Blade',
    text: 'A blade circles you, and knocks zombies back.',
    family: 'gadgets',
    price: 20,
    most: 3,
    ...deploys('sawBlade'),
  },

  smartLink: {
    name: 'Smart Link',
    text: 'Drones, sentries and blades carry your bullets’ perks.',
    family: 'gadgets',
    price: 24,
    boon: 'armed the gadgets',
    needs: [['drone', 'sentry', 'sawBlade']],
    adds: { linked: 0.6 },
  },

  partingGift: {
    name: 'Parting Gift',
    text: 'Your roll leaves a mine.',
    family: 'blasts',
    price: 18,
    onRoll(holding, tick, arena) {
      if (tick === 0) arena.addBomb(new Bomb('mine', holding.owner, holding, null));
    },
  },

  bandolier: {
    name: 'Bandolier',
    text: 'Two more grenades each wave.',
    family: 'blasts',
    price: 14,
    boon: '+2 grenades',
    most: 3,
    adds: { grenades: 2 },
  },
  demolition: {
    name: 'Demolition',
    text: 'All your blasts are 25% wider and stronger.',
    family: 'blasts',
    price: 18,
    boon: '+25% blasts',
    most: 2,
    adds: { blastSize: 0.25 },
  },

  clusterBombs: {
    name: 'Cluster Bombs',
    text: 'Grenades, mines and barrels scatter four bomblets.',
    family: 'blasts',
    price: 20,
    onBlast(holding, { kind, position, radiusPx }, arena) {
      if (kind !== 'grenade' && kind !== 'mine' && kind !== 'barrel') return;
      for (const degrees of [45, 135, 225, 315])
        arena.addBomb(new Bomb('bomblet', position, holding, 22, rotate({ x: radiusPx, y: 0 }, degrees)));
    },
  },

  napalm: {
    name: 'Napalm',
    text: 'Your blasts leave the ground burning.',
    family: 'fire',
    price: 18,
    onBlast(holding, { kind, position, radiusPx }, arena) {
      if (kind !== 'steam') arena.addFlames(new Flames(position, 0.7 * radiusPx, holding));
    },
  },
} as const satisfies Record<string, Perk>;
