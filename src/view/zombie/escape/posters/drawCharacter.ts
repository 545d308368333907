import type { SurvivorId } from '../../../../model/zombie/escape/kinds';
import type { GunKind } from '../../../../model/zombie/kinds';
import { drawGlow } from '../../../core/glow';
import { PALETTE } from '../../../core/palette';
import { drawHero } from '../../painters/player';
import { RIGHT } from '../../posters/cast';
import { gearSheet } from '../../sheets';
import { SURVIVOR_OUTFITS } from '../figures';

const POSES: Readonly<Record<SurvivorId, { gun: GunKind; light: string; prop?: 'drone' | 'barrel' }>> = {
  courier: { gun: 'pistol', light: PALETTE.gold },
  ranger: { gun: 'sniper', light: PALETTE.red },
  mechanic: { gun: 'pistol', light: PALETTE.cyan, prop: 'drone' },
  firefighter: { gun: 'machineGun', light: PALETTE.orange, prop: 'barrel' },
};

export function drawCharacter(context: CanvasRenderingContext2D, id: string): void {
  const who = (Object.keys(POSES) as SurvivorId[]).find((each) => each === id) ?? 'courier';
  const { gun, light, prop } = POSES[who];
  drawGlow(context, light, 22, 20, 20, 0.6, 'source-over');
  if (prop !== undefined) gearSheet.draw(context, prop, prop === 'drone' ? 36 : 8, prop === 'drone' ? 8 : 26);
  drawHero(context, { x: 19, y: 22 }, { outfit: SURVIVOR_OUTFITS[who], gun, heading: RIGHT, stride: null });
}
