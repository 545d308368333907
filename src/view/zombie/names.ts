import type { GunKind } from '../../model/zombie/kinds';

export const GUN_NAMES: Readonly<Record<GunKind, string>> = {
  pistol: 'Pistol',
  machineGun: 'Machine gun',
  sniper: 'Sniper',
  laser: 'Laser',
  minigun: 'Minigun',
};
