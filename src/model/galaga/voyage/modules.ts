import type { Traits } from '../ship/Traits';
import { GUN } from '../tuning';

export type ModuleGroup = 'gun' | 'bomb' | 'shield' | 'capture' | 'engine';

interface Module {
  readonly group: ModuleGroup;
  readonly adds: Partial<Traits>;
}

export const MODULES = {
  autoloader: { group: 'gun', adds: { volleysInAir: 1, cooldownTicks: -2 } },
  railgun: { group: 'gun', adds: { shotPxPerTick: 2, pierces: 1 } },
  slugs: { group: 'gun', adds: { damage: 1, cooldownTicks: 6 } },
  wingGuns: { group: 'gun', adds: { wingShotsPerVolley: 0.25 } },
  seeker: { group: 'gun', adds: { seekDegreesPerTick: 0.75 } },
  capacitor: { group: 'gun', adds: { chargeDamage: 4 } },
  flak: { group: 'gun', adds: { flakPerKill: 0.25 } },
  arc: { group: 'gun', adds: { arcsPerKill: 0.25 } },
  interceptor: { group: 'gun', adds: { intercepts: 1 } },
  magazine: { group: 'gun', adds: { weaponTicks: GUN.powerUpTicks } },

  foundry: { group: 'bomb', adds: { bombsPerKill: 1 / 64 } },
  cluster: { group: 'bomb', adds: { bombsPerLaunch: 2 } },
  warhead: { group: 'bomb', adds: { blastRadiusPx: 16, bombDamage: 6 } },
  pulse: { group: 'bomb', adds: { bombsPulse: 1, bombBays: 1 } },
  failsafe: { group: 'bomb', adds: { hasFailsafe: 1, bombBays: 1 } },

  aegis: { group: 'shield', adds: { duelShieldHits: 3 } },
  battery: { group: 'shield', adds: { shieldsLast: 1 } },
  dynamo: { group: 'shield', adds: { chainShieldHits: 1 } },
  thorns: { group: 'shield', adds: { hasThorns: 1, duelShieldHits: 1 } },

  decoy: { group: 'capture', adds: { hasDecoy: 1 } },
  towline: { group: 'capture', adds: { hasTowline: 1 } },
  wingman: { group: 'capture', adds: { hullsPerSector: 1 } },

  thrusters: { group: 'engine', adds: { pxPerTick: 0.375 } },
  magnet: { group: 'engine', adds: { magnetPxPerTick: 1.25 } },
} as const satisfies Record<string, Module>;

export type ModuleId = keyof typeof MODULES;

interface Combo {
  readonly needs: readonly [ModuleId, ModuleId];
  readonly adds: Partial<Traits>;
}

/** Two modules that together give more than each does alone. */
export const COMBOS = {
  storm: { needs: ['flak', 'arc'], adds: { flakPerKill: 0.25, arcsPerKill: 0.25 } },
  hornets: { needs: ['wingGuns', 'seeker'], adds: { wingShotsPerVolley: 0.25 } },
  lance: { needs: ['railgun', 'capacitor'], adds: { chargeDamage: 5 } },
  carpet: { needs: ['cluster', 'foundry'], adds: { bombsPerLaunch: 2 } },
  bulwark: { needs: ['aegis', 'thorns'], adds: { chainShieldHits: 1 } },
  armada: { needs: ['decoy', 'towline'], adds: { shieldsOnDocking: 1 } },
} as const satisfies Record<string, Combo>;

export type ComboId = keyof typeof COMBOS;

export const MODULE_IDS = Object.keys(MODULES) as ModuleId[];
export const COMBO_IDS = Object.keys(COMBOS) as ComboId[];
