import type { Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { secondsToTicks } from '../../../model/core/time';
import type { CyberionInput } from '../../../model/cyberion/CyberionInput';
import type { CyberionWorld } from '../../../model/cyberion/CyberionWorld';
import type { SoftAction } from '../../../model/cyberion/softKeys';
import { FIELD } from '../../../model/cyberion/tuning';
import type { DrawOptions, Overlay } from '../../GameLook';
import { Label } from '../../widgets/Label';
import { inset, narrowed, rect, shifted, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { COLOURS } from '../colours';
import { BOTTOM_BAR, INVENTORY_STRIP, TEXT_BOX } from '../layout';
import { WAY_MARKS } from '../painters/hud';
import { feetOf, spotOf } from '../staging';
import { journalWidgets, mapWidgets, menuWidgets } from './panels';
import { ASIDE, HAIRLINE, hotspot, plate, prose, PROSE, softButton, type Send } from './parts';

const SOFT_BUTTONS = [
  { verb: 'leftAction', area: rect(3, BOTTOM_BAR.y + 2, 45, 10.5) },
  { verb: 'rightAction', area: rect(FIELD.width - 48, BOTTOM_BAR.y + 2, 45, 10.5) },
] as const;

const CAPTIONS: Readonly<Record<SoftAction, string>> = {
  talk: 'Talk',
  pickUp: 'Pick Up',
  openMenu: 'Menu',
  choose: 'Choose',
  close: 'Close',
  nextPage: 'Next',
  skipIntro: 'Skip',
  strikeAgain: 'Attack',
  backOut: 'Back Out',
  walkOn: 'Go On',
  finish: 'The End',
};

const TITLE: Rect = rect(5, 2.5, 138, 11);
const REGION: Rect = rect(30, 29, 180, 15);
const REGION_TICKS = secondsToTicks(3);
const FIGURES: Rect = rect(146, 2, 54, 12);

export function overlayOf(world: ReadOnly<CyberionWorld>, options: DrawOptions): Overlay<CyberionInput> {
  const { phase, panel, journey, narration, softKeys } = world;
  const keys = SOFT_BUTTONS.map(({ verb }) => options.labelFor(verb));
  const place =
    panel?.kind === 'journal' ? panel.page : panel?.kind === 'map' ? panel.cursor.id : panel?.cursor;
  const shown = [
    phase.name,
    isClash(world),
    showsRegion(world),
    journey.scene.id,
    journey.hero.energy,
    narration.page,
    softKeys,
    keys,
  ];
  return {
    revision: JSON.stringify([
      ...shown,
      panel?.kind,
      panel?.kind === 'menu' && panel.title,
      place,
      world.score,
    ]),
    compose: (send) => ({
      accent: COLOURS.gold,
      widgets: isClash(world) ? [] : widgetsOf(world, keys, (command) => send({ command })),
    }),
  };
}

function isClash({ phase }: ReadOnly<CyberionWorld>): boolean {
  return phase.name === 'fighting' && phase.fight.stage === 'clash';
}

/** A region is named in the sky as he first comes into it. */
function showsRegion({ phase, phaseTicks, panel, journey }: ReadOnly<CyberionWorld>): boolean {
  return phase.name === 'exploring' && phaseTicks < REGION_TICKS && panel === null && journey.isNewToRegion;
}

function widgetsOf(world: ReadOnly<CyberionWorld>, keys: readonly string[], send: Send): Widget[] {
  const { phase, panel, narration, softKeys } = world;
  const softButtons = SOFT_BUTTONS.flatMap(({ verb, area }, index) => {
    const action = softKeys[verb];
    return action ? [softButton(area, CAPTIONS[action], keys[index] ?? '', () => send({ verb }))] : [];
  });
  const canPoint = phase.name === 'exploring' && panel === null && !narration.hasMore;
  return [
    ...(phase.name === 'intro' || phase.name === 'moment' ? [] : status(world)),
    ...(showsRegion(world) ? [regionTitle(world.journey.scene.region)] : []),
    ...textBox(world, send),
    ...(canPoint ? hotspots(world, send) : []),
    ...(panel?.kind === 'menu' ? menuWidgets(panel, world, send) : []),
    ...(panel?.kind === 'journal' ? journalWidgets(panel, send) : []),
    ...(panel?.kind === 'map' ? mapWidgets(panel, send) : []),
    ...softButtons,
  ];
}

/** The scene's name, and for a screen reader the figures that the picture shows in pixels. */
function status({ journey: { scene, hero } }: ReadOnly<CyberionWorld>): Widget[] {
  const carried = hero.inventory.map(({ name }) => name).join(', ') || 'nothing';
  const text = `Energy ${hero.energy}, strength ${hero.strength}. Carrying ${carried}.`;
  return [
    new Label(TITLE, scene.name, { ...PROSE, size: 7.2, shadow: true, tag: 'h2' }),
    { area: FIGURES, element: { key: 'figures', tag: 'p', text }, paint: () => {} },
  ];
}

function regionTitle(region: string): Widget {
  const style = { size: 10, colour: COLOURS.gold, align: 'center' } as const;
  return {
    area: REGION,
    element: { key: 'region', tag: 'p', text: region },
    paint(painter) {
      const band = narrowed(REGION, Math.min(REGION.width, painter.widthOf(region, style) + 28));
      painter.fill(band, `${COLOURS.abyss}b0`);
      for (const top of [0, band.height - HAIRLINE]) painter.fill(strip(band, top, HAIRLINE), COLOURS.brass);
      painter.line(region, inset(band, 4, 0), style);
    },
  };
}

function textBox(
  { narration: { page, hasMore }, adventure, phase }: ReadOnly<CyberionWorld>,
  send: Send,
): Widget[] {
  if (page === null) return [];
  const speaker = page.speaker === undefined ? null : adventure.creature(page.speaker).name;
  const trimmings: Widget = {
    area: TEXT_BOX,
    paint(painter) {
      if (hasMore)
        painter.line('▼', rect(TEXT_BOX.x + TEXT_BOX.width - 7, TEXT_BOX.y + 21, 5, 7), {
          size: 4.5,
          colour: COLOURS.gold,
        });
      if (speaker === null) return;
      const tab = rect(
        TEXT_BOX.x + 3,
        TEXT_BOX.y - 7,
        Math.min(90, painter.widthOf(speaker, ASIDE) + 7),
        8.5,
      );
      painter.plate(tab, COLOURS.gold, COLOURS.gold, HAIRLINE);
      painter.line(speaker, inset(tab, 2, 0), { ...ASIDE, colour: COLOURS.abyss, align: 'center' });
    },
  };
  const canTurn = hasMore || phase.name === 'intro';
  return [
    plate(TEXT_BOX, `${COLOURS.abyss}d8`),
    prose(shifted(inset(TEXT_BOX, 6, 2), -1, 0.2), page.text, PROSE, { role: 'status' }),
    trimmings,
    ...(canTurn ? [hotspot(TEXT_BOX, 'Read on', '', () => send({ verb: 'leftAction' }))] : []),
  ];
}

function hotspots(world: ReadOnly<CyberionWorld>, send: Send): Widget[] {
  const { journey, ways } = world;
  const around = (x: number, y: number, reach: number): Rect => inset(rect(x, y, 0, 0), -reach);
  return [
    ...journey.creaturesHere.map((creature) => {
      const { x, y } = feetOf(creature, world);
      const { id, name } = creature;
      return hotspot(rect(x - 13, y - 34, 26, 34), `Talk to ${name}`, name, () =>
        send({ verb: 'talk', target: id }),
      );
    }),
    ...journey.itemsHere.map(({ id, name }, index) => {
      const { x, y } = spotOf(index);
      return hotspot(around(x, y - 5, 6), `Pick up ${name}`, name, () =>
        send({ verb: 'pickUp', target: id }),
      );
    }),
    ...ways.map(({ direction, state }) => {
      const { x, y } = WAY_MARKS[direction];
      const to = state === 'walked' ? journey.scene.exitTo(direction) : undefined;
      const caption = to === undefined ? `Go ${direction}` : world.adventure.scene(to).name;
      return hotspot(around(x, y, 7), `Go ${direction}`, caption, () => send({ verb: direction }));
    }),
    hotspot(INVENTORY_STRIP, 'Look in the inventory', 'Inventory', () => send({ verb: 'look' })),
  ];
}
