import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Offer } from '../../../model/zombie/shop/Shop';
import type { ZombieEvent } from '../../../model/zombie/ZombieEvent';
import type { ZombieInput } from '../../../model/zombie/ZombieInput';
import type { ZombieWorld } from '../../../model/zombie/ZombieWorld';
import type { DrawOptions, Overlay } from '../../GameLook';
import { INKS } from '../../theme';
import { Label } from '../../widgets/Label';
import { inset } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { GUN_NAMES } from '../names';
import type { Column, Details } from './details';
import { cardOf, CLOSE_BUTTON, RECEIPT } from './layout';
import { ShopButton } from './ShopButton';
import { describe, GUN_TRAITS, reasonAgainst } from './wording';

const CLOSE = 'Close the shop';

/** The last thing that the player tried to buy on this visit. */
export type Attempt = Extract<ZombieEvent, { type: 'bought' | 'refused' }>;

export function shopOverlay(
  world: ReadOnly<ZombieWorld>,
  options: DrawOptions,
  attempt: Attempt | null,
): Overlay<ZombieInput> {
  const { offers } = world;
  const { inHand } = world.player.arsenal;
  const onShelf = offers.filter(({ refusal }) => refusal !== 'owned');
  // After a gun has left the shelf, a second press must not buy its neighbour.
  const firstFocus =
    attempt === null ? (onShelf.find(({ refusal }) => refusal === null) ?? onShelf[0]) : undefined;
  const ownGun: Details = {
    name: `In hand: ${GUN_NAMES[inHand.kind]}`,
    text: GUN_TRAITS[inHand.kind],
    columns: [{ name: GUN_NAMES[inHand.kind], stats: inHand.stats }],
    verdict: 'Back to the fight?',
    isRefused: false,
  };

  return {
    revision: [
      world.arena.stats.spent,
      inHand.kind,
      attempt?.type,
      attempt?.ware,
      options.labelFor('shop'),
    ].join(),
    compose: (send) => ({
      focus: firstFocus === undefined ? CLOSE : describe(firstFocus).name,
      widgets: [
        ...onShelf.map(
          (offer) =>
            new ShopButton(cardOf(offer, offers), describe(offer).name, detailsOf(offer, world), () =>
              send({ buy: offer.id }),
            ),
        ),
        new ShopButton(CLOSE_BUTTON, CLOSE, ownGun, () => send({ toggleShop: true })),
        receipt(world, options, attempt),
      ],
    }),
  };
}

function detailsOf(offer: Offer, world: ReadOnly<ZombieWorld>): Details {
  const reason = reasonAgainst(offer, world);
  const verdict = reason ?? `Buy it for $${offer.price}.`;
  return { ...describe(offer), columns: columnsOf(offer, world), verdict, isRefused: reason !== null };
}

function columnsOf({ gun, shelf, refusal }: Offer, { player: { arsenal } }: ReadOnly<ZombieWorld>): Column[] {
  if (gun === null) return [];
  const { stats, upgradedStats } = arsenal.guns[gun];
  if (shelf === 'guns') {
    return [
      { name: GUN_NAMES[gun], stats },
      { name: GUN_NAMES[arsenal.inHand.kind], stats: arsenal.inHand.stats },
    ];
  }
  const now = { name: 'Now', stats };
  return refusal === 'atLimit' ? [now] : [{ name: 'Upgraded', stats: upgradedStats }, now];
}

function receipt(world: ReadOnly<ZombieWorld>, options: DrawOptions, attempt: Attempt | null): Widget {
  const say = (text: string, colour: string): Widget =>
    new Label(inset(RECEIPT, 6, 0), text, {
      size: 10,
      colour,
      align: 'center',
      attributes: { role: 'status' },
    });
  const offer = world.offers.find(({ id }) => id === attempt?.ware);
  if (offer === undefined) return say('The dead can wait. Choose what to buy.', INKS.quiet);

  const { name } = describe(offer);
  if (attempt?.type === 'refused')
    return say(`${name}: no sale. ${reasonAgainst(offer, world)}`, INKS.warning);
  if (offer.shelf !== 'guns') return say(`${name} bought.`, INKS.good);
  const key = options.labelFor(offer.id);
  return say(`${name} bought. Draw it with ${key === '?' ? options.labelFor('nextGun') : key}.`, INKS.good);
}
