import type { Pair } from '../../model/core/seats';
import { SEAT_COLOURS } from '../../view/core/seatMarks';
import { cannotJoin } from '../input/codes';
import type { Seats } from '../input/Seats';
import type { Dialogs, OpenDialog } from '../services/Dialogs';

interface Dependencies {
  readonly seats: Seats;
  readonly dialogs: Dialogs;
}

/** Asks for a press for each seat that has no device, as after Continue, or when a gamepad has been unplugged. */
export function askForDevices({ seats, dialogs }: Dependencies, names: Pair<string>): void {
  const seat = seats.vacant;
  if (seat === undefined) return;
  const dialog: OpenDialog = {
    title: `Player ${seat + 1}, press a button`,
    text: `${names[seat]} can take any free gamepad, the keyboard, or its other half: WASD or the arrows.`,
    accent: SEAT_COLOURS[seat],
    actions: [['Cancel', () => dialogs.close(dialog)]],
    capture(press) {
      if (press.repeat || cannotJoin(press.code) || seats.claim(press) === undefined) return false;
      dialogs.close(dialog);
      askForDevices({ seats, dialogs }, names);
      return true;
    },
  };
  dialogs.openMenu(dialog);
}
