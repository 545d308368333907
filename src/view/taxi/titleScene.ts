import type { Rect } from '../../model/core/geometry';
import type { Medal, Scenery } from '../../model/taxi/kinds';
import { bake } from '../core/canvas';
import { PALETTE } from '../core/palette';
import { PictureCache } from '../core/PictureCache';
import { CONTENT, footer, type Action } from '../screens/parts';
import { EDGE, INKS, SURFACES } from '../theme';
import { Button } from '../widgets/Button';
import type { Hint } from '../widgets/KeyHints';
import { Label } from '../widgets/Label';
import type { Painter } from '../widgets/Painter';
import { Panel } from '../widgets/Panel';
import { Radio } from '../widgets/Radio';
import { column, inset, rect, strip } from '../widgets/rects';
import { ScoreTable, type ScoreRow } from '../widgets/ScoreTable';
import type { Widget, WidgetState } from '../widgets/Widget';
import type { Scene } from '../widgets/WidgetLayer';
import { drawPostcard, drawTitle, POSTCARD_SIZE, TITLE_SIZE } from './posters/posters';
import { itemSheet } from './sheets';

/** A route, or a night of a career. */
export interface RouteCard {
  readonly name: string;
  /** Its medal, or its stars. */
  readonly badges: readonly ImageBitmap[];
  /** Cards with the same key share a picture. */
  readonly postcardKey: string;
  drawPostcard(this: void, context: CanvasRenderingContext2D): void;
}

export interface Title {
  /** Empty in a mode with no routes to choose from. */
  readonly routes: readonly RouteCard[];
  /** The chosen route, or else the mode. */
  readonly name: string;
  readonly blurb: string;
  readonly terms: string;
  readonly topFive: readonly ScoreRow[];
  /** Where wins are timed: whether `topFive` is the fastest of them, or the best paid. */
  readonly tabs?: { readonly showsFastest: boolean; readonly onChange: (showsFastest: boolean) => void };
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
  readonly onChoose: (index: number) => void;
  /** Null while what is chosen is locked. */
  readonly onStart: (() => void) | null;
}

const BANNER = strip(CONTENT, 12, 156);
const CARDS = strip(CONTENT, 182, 128);
const DETAILS = rect(CONTENT.x, 324, 540, 138);
const SCORES = rect(CONTENT.x + 552, 324, CONTENT.width - 552, 138);
const DISTRICTS = ['downtown', 'oldTown', 'park', 'harbour', 'bridge'] as const;

const pictures = new PictureCache();

/** The title, the routes with the medals won on them, and the best of the chosen one. */
export function titleScene(title: Title): Scene {
  const { routes, name } = title;
  const text = inset(DETAILS, 16, 12);
  const start = rect(text.x + text.width - 168, text.y + 76, 168, 36);
  return {
    accent: PALETTE.gold,
    focus: routes.length === 0 ? 'Start' : name,
    widgets: [
      {
        area: BANNER,
        element: { key: 'title', tag: 'h1', text: 'Night Taxi' },
        paint(painter) {
          painter.picture(
            pictures.get('title', () => bake(TITLE_SIZE, drawTitle)),
            inset(BANNER, 1, 0),
          );
          painter.upright(BANNER, (upright) => upright.outline(BANNER, EDGE));
        },
      },
      ...(routes.length === 0
        ? DISTRICTS.map(districtPicture)
        : routes.map((route, index) => routeRadio(title, route, index))),
      new Panel(DETAILS),
      new Label(strip(text, 0, 24), name, { tag: 'h2', face: 'arcade', size: 16, colour: PALETTE.gold }),
      new Label(strip(text, 30, 44), title.blurb, { size: 17, wrap: true }),
      new Label({ ...strip(text, 76, 40), width: 320 }, title.terms, {
        size: 14,
        colour: INKS.quiet,
        wrap: true,
      }),
      ...(title.onStart === null
        ? []
        : [new Button(start, 'Start', title.onStart, { primary: true, textSize: 14 })]),
      ...scoresPanel(title),
      ...footer(title.actions, title.hints),
    ],
  };
}

function scoresPanel({ name, topFive: rows, tabs }: Title): Widget[] {
  const inner = inset(SCORES, 8);
  const label = `${name}, ${tabs?.showsFastest === true ? 'fastest wins' : 'top five'}`;
  if (tabs === undefined) return [new Panel(SCORES), new ScoreTable(inner, { label, rows, places: 5 })];
  return [
    new Panel(SCORES),
    ...[false, true].map(
      (isFastest, index) =>
        new Button(
          column(strip(inner, 0, 20), index, 2, 8),
          isFastest ? 'Fastest Wins' : 'Best Pay',
          () => tabs.onChange(isFastest),
          { textSize: 8, selected: isFastest === tabs.showsFastest },
        ),
    ),
    new ScoreTable(strip(inner, 24, inner.height - 22), { label, rows, places: 5 }),
  ];
}

function districtPicture(scenery: Scenery, index: number): Widget {
  const area = column(CARDS, index, DISTRICTS.length, 8);
  return {
    area,
    paint(painter) {
      painter.picture(postcardOf(routeCard(scenery, scenery, null)), area);
      painter.outline(area, EDGE);
    },
  };
}

function routeRadio(title: Title, route: RouteCard, index: number): Widget {
  const area = column(CARDS, index, title.routes.length, 12);
  const checked = route.name === title.name;
  return new Radio(area, {
    group: 'route',
    label: route.name,
    checked,
    onChoose: () => title.onChoose(index),
    onConfirm: () => title.onStart?.(),
    paint: (painter, state) => paintCard(painter, area, route, checked, state),
  });
}

function paintCard(
  painter: Painter,
  area: Rect,
  route: RouteCard,
  checked: boolean,
  { focused, hovered, accent }: WidgetState,
): void {
  const picture = strip(inset(area, 3), 0, POSTCARD_SIZE.height);
  if (checked) painter.glow(area, accent);
  painter.plate(area, checked ? accent : SURFACES.control, checked || hovered ? accent : EDGE);
  painter.cover(postcardOf(route), POSTCARD_SIZE, picture);
  if (!checked && !hovered) painter.fill(picture, `${SURFACES.night}20`);
  painter.line(route.name, strip(inset(area, 5), 95, 26), {
    face: 'arcade',
    size: 9,
    align: 'center',
    colour: checked ? SURFACES.night : INKS.bright,
  });

  for (const [place, badge] of route.badges.entries()) {
    const [width, height] = [badge.width * 2, badge.height * 2];
    painter.picture(
      badge,
      rect(picture.x + picture.width - (place + 1) * width - 2, picture.y, width, height),
    );
  }
  if (focused) painter.focusRing(area);
}

function postcardOf({ postcardKey, drawPostcard }: RouteCard): ImageBitmap {
  return pictures.get(postcardKey, () => bake(POSTCARD_SIZE, drawPostcard));
}

export function routeCard(name: string, scenery: Scenery, medal: Medal | null): RouteCard {
  return {
    name,
    badges: medal === null ? [] : [itemSheet.picture(medal)],
    postcardKey: scenery,
    drawPostcard: (context) => drawPostcard(context, scenery),
  };
}
