import type { Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Gunner } from '../../../model/zombie/Gunner';
import { GUN_NAMES } from '../../../model/zombie/tuning';
import type { ZombieInput } from '../../../model/zombie/ZombieInput';
import type { DrawOptions, Overlay } from '../../GameLook';
import { mouseButton } from '../../widgets/mouseButton';
import { RACK, seatRack, slotOf } from './rack';

export interface Hotspot {
  readonly area: Rect;
  readonly name: string;
  readonly intent: Partial<ZombieInput>;
}

/** Makes the display clickable for whoever has the mouse: their guns, and whatever `more` gives for them. */
export function hudOverlay(
  players: readonly ReadOnly<Gunner>[],
  { isWatched, mouseSeat }: DrawOptions,
  more: (player: ReadOnly<Gunner>) => Hotspot[] = () => [],
): Overlay<ZombieInput> | null {
  const isForTwo = players.length > 1;
  const player = players.find(({ seat }) => !isForTwo || seat === mouseSeat);
  if (isWatched || player === undefined) return null;
  const hotspots = [...(isForTwo ? [nextGun(player)] : otherGuns(player)), ...more(player)];
  return {
    revision: hotspots.map(({ name, area }) => `${name} ${area.x} ${area.width}`).join(),
    compose: (send) => ({
      widgets: hotspots.map(({ area, name, intent }) =>
        mouseButton(area, name, { onPress: () => send(intent) }),
      ),
    }),
  };
}

/** Only those that a click would draw. Over the other slots it still fires. */
function otherGuns({ arsenal: { guns, inHand } }: ReadOnly<Gunner>): Hotspot[] {
  return Object.values(guns).flatMap(({ kind, isOwned }, index) =>
    isOwned && kind !== inHand.kind
      ? { area: slotOf(RACK, index), name: `Draw ${GUN_NAMES[kind]}`, intent: { gun: kind } }
      : [],
  );
}

/** A rack for two shows only the gun in hand. */
function nextGun({ seat }: ReadOnly<Gunner>): Hotspot {
  return { area: slotOf(seatRack(seat), 0), name: 'Draw the next gun', intent: { gun: 'next' } };
}
