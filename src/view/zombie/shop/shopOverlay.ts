import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Customer } from '../../../model/zombie/shop/Customer';
import type { ZombieInput } from '../../../model/zombie/ZombieInput';
import type { DrawOptions, Overlay } from '../../GameLook';
import { GUN_NAMES } from '../../../model/zombie/tuning';
import { detailsOf, type Details } from './details';
import { cardOf, CLOSE_BUTTON, RECEIPT } from './layout';
import { receiptLabel } from './receiptLabel';
import { ShopButton } from './ShopButton';
import { describe, GUN_TRAITS, receiptFor, type Attempt } from './wording';

const CLOSE = 'Close the shop';
export const LEAVE_SHOP: Partial<ZombieInput> = { toggleShop: true };

/** It has no buttons until it is up, but Esc sends it back. */
export const RISING_SHOP: Overlay<ZombieInput> = {
  revision: 'rising',
  dismissal: LEAVE_SHOP,
  compose: () => ({ widgets: [] }),
};

/** The shop for one, whose buttons take the window's focus. */
export function shopOverlay(
  customer: ReadOnly<Customer>,
  options: DrawOptions,
  attempt: Attempt | undefined,
): Overlay<ZombieInput> {
  const { offers, player } = customer;
  const { inHand } = player.arsenal;
  const onShelf = offers.filter(({ refusal }) => refusal !== 'owned');
  // After a gun has left the shelf, a second press must not buy its neighbour.
  const firstFocus =
    attempt === undefined ? (onShelf.find(({ refusal }) => refusal === null) ?? onShelf[0]) : undefined;
  const ownGun: Details = {
    name: `In hand: ${GUN_NAMES[inHand.kind]}`,
    text: GUN_TRAITS[inHand.kind],
    columns: [{ name: GUN_NAMES[inHand.kind], stats: inHand.stats }],
    verdict: 'Back to the fight?',
    isRefused: false,
  };

  return {
    revision: [
      player.stats.spent,
      inHand.kind,
      attempt?.type,
      attempt?.ware,
      options.labelFor('shop'),
    ].join(),
    dismissal: LEAVE_SHOP,
    compose: (send) => ({
      focus: firstFocus === undefined ? CLOSE : describe(firstFocus).name,
      widgets: [
        ...onShelf.map(
          (offer) =>
            new ShopButton(cardOf(offer, offers), describe(offer).name, detailsOf(offer, customer), () =>
              send({ buy: offer.id }),
            ),
        ),
        new ShopButton(CLOSE_BUTTON, CLOSE, ownGun, () => send(LEAVE_SHOP)),
        receiptLabel(
          RECEIPT,
          attempt,
          receiptFor(attempt, customer, options) ?? 'The dead can wait. Choose what to buy.',
        ),
      ],
    }),
  };
}
