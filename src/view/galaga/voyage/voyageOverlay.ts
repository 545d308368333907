import type { Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { GalagaInput } from '../../../model/galaga/GalagaInput';
import type { GalagaWorld } from '../../../model/galaga/GalagaWorld';
import type { Loadout } from '../../../model/galaga/voyage/Loadout';
import type { ModuleId } from '../../../model/galaga/voyage/modules';
import type { SectorId } from '../../../model/galaga/voyage/sectors';
import { COMBO_NAMES, MODULE_NAMES, SECTOR_NAMES } from '../../../model/galaga/voyage/tuning';
import type { Voyage } from '../../../model/galaga/voyage/Voyage';
import type { Overlay } from '../../GameLook';
import { INKS } from '../../theme';
import { Label } from '../../widgets/Label';
import { mouseButton } from '../../widgets/mouseButton';
import { inset, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { ENDING_TEXT, MODULE_DETAILS, optionArea } from './layout';
import {
  COMBO_TEXTS,
  ENDING_WORDS,
  MODULE_TEXTS,
  MOTHERSHIP_NAMES,
  PRIZE_NAMES,
  SECTOR_WORDS,
} from './wording';

const STATUS = { role: 'status' };

/** The prose of a choice or of an ending, and a button for the mouse over each option. */
export function voyageOverlay({
  choice,
  voyage,
  victory,
  campaign,
  ending,
}: ReadOnly<GalagaWorld>): Overlay<GalagaInput> | null {
  if (victory !== null && (campaign.isAtRest || ending !== null)) {
    const { name, text } = ENDING_WORDS[victory];
    const attributes = { ...STATUS, 'aria-label': name };
    return {
      revision: victory,
      compose: () => ({
        widgets: [new Label(ENDING_TEXT, text, { size: 9, wrap: true, align: 'center', attributes })],
      }),
    };
  }
  if (choice === null || voyage === null || ending !== null) return null;

  const { offer, cursor } = choice;
  const names =
    offer.kind === 'module'
      ? offer.options.map((module) => MODULE_NAMES[module])
      : offer.options.map((sector) => SECTOR_NAMES[sector]);
  return {
    revision: `${names.join()} ${cursor}`,
    compose: (send) => ({
      widgets: [
        ...(offer.kind === 'module'
          ? offer.options.slice(cursor, cursor + 1).flatMap((module) => moduleDetails(module, voyage.loadout))
          : offer.options.flatMap((sector, index) =>
              sectorDetails(optionArea(offer, index), sector, voyage, index === cursor),
            )),
        ...names.map((name, point) =>
          mouseButton(optionArea(offer, point), name, {
            onPoint: () => send({ point }),
            onPress: () => send({ point, fire: true }),
          }),
        ),
      ],
    }),
  };
}

function moduleDetails(module: ModuleId, { pairings }: ReadOnly<Loadout>): Widget[] {
  const area = inset(MODULE_DETAILS, 7, 5);
  const [name, text] = [MODULE_NAMES[module], MODULE_TEXTS[module]];
  const details = [
    new Label(strip(area, 0, 14), name, { face: 'arcade', size: 8, colour: INKS.gold, attributes: STATUS }),
    new Label(strip(area, 15, 26), text, { size: 9.5, wrap: true, attributes: STATUS }),
  ];
  const pairing = pairings[module];
  if (pairing === undefined) return details;
  const { combo, partner, isPartnerFitted } = pairing;
  const line = `With ${isPartnerFitted ? 'your ' : ''}${MODULE_NAMES[partner]} it makes ${COMBO_NAMES[combo]}: ${COMBO_TEXTS[combo]}.`;
  return [
    ...details,
    new Label(strip(area, 44, 22), line, {
      size: 8.5,
      wrap: true,
      colour: isPartnerFitted ? INKS.good : INKS.quiet,
    }),
  ];
}

function sectorDetails(
  panel: Rect,
  sector: SectorId,
  { chart }: ReadOnly<Voyage>,
  isChosen: boolean,
): Widget[] {
  const area = inset(panel, 6, 4);
  const [name, { text }] = [SECTOR_NAMES[sector], SECTOR_WORDS[sector]];
  const { mothership, prize } = chart[sector];
  return [
    new Label(strip(area, 0, 13), name, {
      face: 'arcade',
      size: 6.5,
      colour: INKS.gold,
      ...(isChosen && { attributes: STATUS }),
    }),
    new Label(strip(area, 13, 22), text, { size: 8.5, wrap: true }),
    new Label(strip(area, 37, 11), `Held by the ${MOTHERSHIP_NAMES[mothership]}`, {
      size: 8,
      colour: INKS.warning,
    }),
    new Label(strip(area, 48, 11), `Prize: ${prize === null ? 'the end of the war' : PRIZE_NAMES[prize]}`, {
      size: 8,
      colour: INKS.good,
    }),
  ];
}
