import type { Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { secondsToTicks } from '../../../model/core/time';
import type { CyberionInput } from '../../../model/cyberion/CyberionInput';
import type { CyberionWorld } from '../../../model/cyberion/CyberionWorld';
import type { SoftAction } from '../../../model/cyberion/softKeys';
import type { Phrase } from '../../../model/cyberion/story/phrases';
import { FIELD } from '../../../model/cyberion/tuning';
import type { DrawOptions, Overlay } from '../../GameLook';
import { Label } from '../../widgets/Label';
import { inset, rect, shifted } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { COLOURS } from '../colours';
import type { Notice } from '../Effects';
import { BOTTOM_BAR, TEXT_BOX } from '../layout';
import { CLASH_PHRASES } from '../painters/comic';
import { bigWord, notices, regionTitle, storyTitle } from './captions';
import { choiceWidgets } from './choice';
import { hotspots } from './hotspots';
import { journalWidgets, mapWidgets, menuWidgets } from './panels';
import { ASIDE, HAIRLINE, hotspot, plate, prose, PROSE, softButton, type Send } from './parts';

const SOFT_BUTTONS = [
  { verb: 'leftAction', area: rect(3, BOTTOM_BAR.y + 2, 45, 10.5) },
  { verb: 'rightAction', area: rect(FIELD.width - 48, BOTTOM_BAR.y + 2, 45, 10.5) },
] as const;

const TITLE: Rect = rect(5, 2.5, 138, 11);
const REGION_TICKS = secondsToTicks(3);
const FIGURES: Rect = rect(146, 2, 54, 12);
const WORD_SIZES = { clash: 36, closing: 20 };

export function overlayOf(
  world: ReadOnly<CyberionWorld>,
  options: DrawOptions,
  news: readonly Notice[] = [],
): Overlay<CyberionInput> {
  const { phase, panel, journey, narration, softKeys } = world;
  const keys = SOFT_BUTTONS.map(({ verb }) => options.labelFor(verb));
  const shown = [phase.name, isClash(world), showsRegion(world), narration.page, softKeys, keys, news];
  const state = [journey.scene.id, journey.hero.energy, world.score, world.ticks - world.quietTicks];
  return {
    revision: JSON.stringify([...shown, ...state, panel?.kind]),
    compose: (send) => ({
      accent: COLOURS.gold,
      widgets: isClash(world)
        ? clashWord(world)
        : widgetsOf(world, keys, news, (command) => send({ command })),
    }),
  };
}

/** The last words of a story that the planet does not close, or that has its own for them. */
export function closingOverlayOf({
  adventure,
  phase,
}: ReadOnly<CyberionWorld>): Overlay<CyberionInput> | null {
  const { settings } = adventure;
  if (phase.name !== 'ending' || !(settings.hasOwnWorld || settings.isReworded('finish'))) return null;
  const widgets = [bigWord(settings.say('finish'), WORD_SIZES.closing)];
  return { revision: 'closing', compose: () => ({ accent: COLOURS.gold, widgets }) };
}

function clashWord({ phase, adventure: { settings } }: ReadOnly<CyberionWorld>): Widget[] {
  const phrase = phase.name === 'fighting' ? CLASH_PHRASES[phase.fight.lastClash.word] : 'boom';
  return settings.isReworded(phrase) ? [bigWord(settings.say(phrase), WORD_SIZES.clash)] : [];
}

function isClash({ phase }: ReadOnly<CyberionWorld>): boolean {
  return phase.name === 'fighting' && phase.fight.stage === 'clash';
}

/** A region is named in the sky as he first comes into it. */
function showsRegion({ phase, phaseTicks, panel, journey }: ReadOnly<CyberionWorld>): boolean {
  return phase.name === 'exploring' && phaseTicks < REGION_TICKS && panel === null && journey.isNewToRegion;
}

function widgetsOf(
  world: ReadOnly<CyberionWorld>,
  keys: readonly string[],
  news: readonly Notice[],
  send: Send,
): Widget[] {
  const { phase, panel, narration, softKeys, adventure } = world;
  const { settings } = adventure;
  const softButtons = SOFT_BUTTONS.flatMap(({ verb, area }, index) => {
    const action = softKeys[verb];
    return action
      ? [softButton(area, settings.say(phraseOf(action)), keys[index] ?? '', () => send({ verb }))]
      : [];
  });
  const canPoint = phase.name === 'exploring' && panel === null && !narration.hasMore;
  return [
    ...(phase.name === 'intro' || phase.name === 'moment' ? [] : status(world)),
    ...(showsRegion(world) ? [regionTitle(world.journey.scene.region)] : []),
    ...(showsTitle(world) ? storyTitle(adventure) : []),
    ...(panel === null || panel.kind === 'choice' ? noticesOf(world, news) : []),
    ...textBox(world, send),
    ...(canPoint ? hotspots(world, send) : []),
    ...(panel?.kind === 'menu' ? menuWidgets(panel, world, send) : []),
    ...(panel?.kind === 'choice' ? choiceWidgets(panel, settings, send) : []),
    ...(panel?.kind === 'journal' ? journalWidgets(panel, settings, send) : []),
    ...(panel?.kind === 'map' ? mapWidgets(panel, settings, send) : []),
    ...softButtons,
  ];
}

function phraseOf(action: SoftAction): Phrase {
  return action === 'strikeAgain' ? 'attack' : action;
}

function showsTitle({ phase, narration, adventure: { settings } }: ReadOnly<CyberionWorld>): boolean {
  return (
    phase.name === 'intro' && narration.pagesRead === 0 && (settings.hasOwnWorld || settings.author !== '')
  );
}

function noticesOf(
  { isInDanger, adventure: { settings } }: ReadOnly<CyberionWorld>,
  news: readonly Notice[],
): Widget[] {
  return notices([
    ...(isInDanger ? [{ text: settings.say('danger'), colour: COLOURS.hurt }] : []),
    ...news.map((notice) => ({ text: settings.say(notice), colour: COLOURS.glass })),
  ]);
}

/** The scene's name, and for a screen reader the figures that the picture shows in pixels. */
function status({ journey: { scene, hero }, adventure: { settings } }: ReadOnly<CyberionWorld>): Widget[] {
  const names = hero.inventory.map(({ name }) => name).join(', ') || settings.say('nothing');
  const text = settings.say('status', { energy: hero.energy, strength: hero.strength, names });
  return [
    new Label(TITLE, scene.name, { ...PROSE, size: 7.2, shadow: true, tag: 'h2' }),
    { area: FIGURES, element: { key: 'figures', tag: 'p', text }, paint: () => {} },
  ];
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
    ...(canTurn
      ? [hotspot(TEXT_BOX, adventure.settings.say('readOn'), '', () => send({ verb: 'leftAction' }))]
      : []),
  ];
}
