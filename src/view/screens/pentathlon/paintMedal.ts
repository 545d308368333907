import type { Rect } from '../../../model/core/geometry';
import type { Medal } from '../../../model/pentathlon/tuning';
import { withOpacity } from '../../core/canvas';
import { INKS } from '../../theme';
import type { Painter } from '../../widgets/Painter';
import { paintIcon, type Icon } from '../paintIcon';

export const MEDAL_NAMES: Readonly<Record<Medal, string>> = {
  gold: 'Gold',
  silver: 'Silver',
  bronze: 'Bronze',
};
export const MEDAL_INKS: Readonly<Record<Medal, string>> = {
  gold: INKS.gold,
  silver: INKS.bright,
  bronze: INKS.bronze,
};

const RIBBON = ['.rrW...WBB.', '..rrW.WBB..', '...rrWBB...'] as const;

/** Each bears its place, so that they differ in more than colour. */
// prettier-ignore
const ICONS: Readonly<Record<Medal, Icon>> = {
  gold: [...RIBBON,
    '...wwwyy...', '..wwyyyyo..', '.wwyyTyyyo.', '.wyyTTyyyo.', '.wyyyTyyyo.', '.yyyyTyyyo.', '.yyyTTTyoo.', '..yyyyyoo..', '...ooooo...'],
  silver: [...RIBBON,
    '...WWWmm...', '..WWmmmms..', '.WWmsssmms.', '.Wmmmmsmms.', '.Wmmsssmms.', '.mmmsmmmms.', '.mmmsssmss.', '..mmmmmss..', '...sssss...'],
  bronze: [...RIBBON,
    '...ppptt...', '..ppttttT..', '.pptbbbttT.', '.pttttbttT.', '.ptttbbttT.', '.tttttbttT.', '.tttbbbtTT.', '..tttttTT..', '...TTTTT...'],
};

// prettier-ignore
const BLANK: Icon = ['.ssm...mss.', '..ssm.mss..', '...ssmss...',
  '...mmmss...', '..m.....s..', '.m.......s.', '.m.......s.', '.m.......s.', '.s.......s.', '.s.......s.', '..s.....s..', '...sssss...'];

/** With no medal, the faint outline of one. */
export function paintMedal(painter: Painter, medal: Medal | null, area: Rect): void {
  if (medal === null) withOpacity(painter.context, 0.45, () => paintIcon(painter, BLANK, area));
  else paintIcon(painter, ICONS[medal], area);
}
