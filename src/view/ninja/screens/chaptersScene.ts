import type { Rect } from '../../../model/core/geometry';
import { sumOf } from '../../../model/core/sumOf';
import { formatTicks, TICKS_PER_SECOND } from '../../../model/core/time';
import type { Standing } from '../../../model/ninja/standings';
import { CHAPTERS, FEATS, LEVELS_PER_CHAPTER } from '../../../model/ninja/stealth/tuning';
import { PALETTE } from '../../core/palette';
import { CONTENT, footer, heading, type Action } from '../../screens/parts';
import { INKS } from '../../theme';
import { Button } from '../../widgets/Button';
import type { Hint } from '../../widgets/KeyHints';
import { Label } from '../../widgets/Label';
import type { Painter } from '../../widgets/Painter';
import { Panel } from '../../widgets/Panel';
import { column, inset, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import type { Scene } from '../../widgets/WidgetLayer';
import { FEAT_LOOKS, featPicture } from '../night/feats';
import { CARD_HEIGHT, levelButton, paintSprite, type LevelCard } from './levelCard';

const GRID = strip(CONTENT, 56, 416);

interface Card extends LevelCard {
  readonly standing: Standing;
}

export interface Chapters {
  readonly cards: readonly Card[];
  /** Given the first level of a chapter. */
  readonly startFrom: (standing: Standing) => void;
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
}

/** Shadow's levels, a chapter to a row: start a run from a chapter, or practise one level. */
export function chaptersScene({ cards, startFrom, actions, hints }: Chapters): Scene {
  const firsts = cards.filter((_, index) => index % LEVELS_PER_CHAPTER === 0);
  const earned = sumOf(cards, ({ standing }) => standing.stars);
  return {
    accent: PALETTE.pink,
    focus: startLabel(firsts.findLastIndex(({ standing }) => standing.reached)),
    widgets: [
      heading(`Shadow: ${earned} of ${cards.length * FEATS.length} stars`, PALETTE.pink),
      new Panel(GRID),
      ...firsts.flatMap(({ standing }, chapter) => [
        ...chapterHead(cellAt(chapter, 0), chapter, standing.reached, () => startFrom(standing)),
        ...cards
          .slice(chapter * LEVELS_PER_CHAPTER, (chapter + 1) * LEVELS_PER_CHAPTER)
          .map((card, index) => cardButton(cellAt(chapter, index + 1), card)),
      ]),
      ...footer(actions, hints),
    ],
  };
}

function cellAt(chapter: number, index: number): Rect {
  return column(
    strip(inset(GRID, 10, 6), chapter * (CARD_HEIGHT + 5), CARD_HEIGHT),
    index,
    LEVELS_PER_CHAPTER + 1,
    9,
  );
}

function startLabel(chapter: number): string {
  return `Start chapter ${chapter + 1}`;
}

function chapterHead(area: Rect, chapter: number, isReached: boolean, onPress: () => void): Widget[] {
  return [
    new Label(strip(area, 6, 44), CHAPTERS[chapter] ?? '', {
      size: 17,
      wrap: true,
      middle: true,
      align: 'center',
      colour: isReached ? INKS.gold : INKS.quiet,
    }),
    new Button(strip(inset(area, 8, 0), 56, 32), isReached ? 'Start' : 'Locked', onPress, {
      name: startLabel(chapter),
      description: isReached ? CHAPTERS[chapter] : 'Not reached yet',
      ink: isReached ? INKS.bright : INKS.quiet,
    }),
  ];
}

function cardButton(area: Rect, card: Card): Widget {
  return levelButton(area, card, describe(card), (painter, picture) =>
    paintRecord(painter, picture, card.standing),
  );
}

function describe({ standing: { reached, feats, bestTicks }, level }: Card): string {
  if (!reached) return 'Not reached yet';
  const stars = feats.map((feat) => FEAT_LOOKS[feat].name).join(', ') || 'none';
  const best = bestTicks === null ? '' : `, best ${secondsOf(bestTicks)}`;
  return `Practice. Stars: ${stars}. Par ${formatTicks(level.parTicks)}${best}`;
}

function paintRecord(painter: Painter, picture: Rect, { feats, bestTicks }: Standing): void {
  const bar = strip(picture, picture.height - 22, 22);
  painter.fill(bar, `${PALETTE.ink}c8`);
  for (const [index, feat] of FEATS.entries())
    paintSprite(
      painter,
      featPicture(feat, feats.includes(feat)),
      bar.x + 3 + index * 20 + (index >> 1) * 4,
      bar.y + 2,
      2,
    );
  if (bestTicks !== null)
    painter.line(secondsOf(bestTicks), rect(bar.x + 68, bar.y, bar.width - 72, bar.height), {
      size: 14,
      align: 'right',
      colour: INKS.gold,
    });
}

function secondsOf(ticks: number): string {
  return `${(ticks / TICKS_PER_SECOND).toFixed(1)} s`;
}
