// The card, the backdrop and the pictures of How to Play: each a corner of a scene that the game could show.
import type { Size, Vector } from '../../model/core/geometry';
import type { Sky } from '../../model/cyberion/story/Scene';
import { FIELD, STARTING_ENERGY } from '../../model/cyberion/tuning';
import { bake, drawCentred } from '../core/canvas';
import { PictureCache } from '../core/PictureCache';
import { HELP_PICTURE_SIZE, type HelpTopic } from '../GameLook';
import { Album } from './Album';
import { drawClash } from './painters/comic';
import { drawHero } from './painters/figures';
import { CLIMATES } from './scenery/climates';
import { SetPainter, type Setting } from './scenery/SetPainter';
import { drawWeather } from './scenery/weather';
import { iconOf, sheet } from './sheet';

type Context = CanvasRenderingContext2D;

const sets = new PictureCache();

function setOf(id: number, sky: Sky, buildings: Setting['buildings'] = []): HTMLCanvasElement {
  return sets.get(`${id} ${sky} ${buildings.length}`, () =>
    bake(FIELD, (context) => {
      const exits = (['east', 'west'] as const).map((direction) => ({ direction, to: id }));
      new SetPainter(Album.builtIn).drawBack(context, { id, sky, exits, buildings }, 0);
      drawWeather(context, CLIMATES[sky], 0);
    }),
  );
}

function drawGlassAt(context: Context, feet: Vector, energy = STARTING_ENERGY): void {
  drawHero(context, { feet, isWalking: false, facesLeft: false }, energy, 0);
}

export function drawCard(context: Context): void {
  context.drawImage(setOf(4, 'dusk'), -124, -62);
  context.drawImage(Album.builtIn.building('lighthouse'), 33, 3);
  drawGlassAt(context, { x: 14, y: 46 });
}

export function drawBackdrop(context: Context, { width, height }: Size): void {
  const set = setOf(2, 'snow', [
    { side: 'west', name: 'pines' },
    { side: 'east', name: 'observatory' },
  ]);
  const scale = Math.max(width / FIELD.width, height / FIELD.height);
  context.drawImage(set, (width - FIELD.width * scale) / 2, 0, FIELD.width * scale, FIELD.height * scale);
}

/** The hero before a sky, and whatever `draw` adds. */
function vignette(sky: Sky, draw: (context: Context) => void, energy?: number): (context: Context) => void {
  return (context) => {
    context.drawImage(setOf(4, sky), -130, -76);
    drawGlassAt(context, { x: 14, y: 37 }, energy);
    draw(context);
  };
}

function drawCreature(context: Context, name: string): void {
  context.drawImage(Album.builtIn.creature(name, 0), 32, 38 - Album.builtIn.creature(name, 0).height);
}

export const helpTopics: readonly HelpTopic[] = [
  {
    title: 'Walk and look',
    text: 'Walk with {north}, {east}, {south} and {west}, or click an arrow. {rightAction} opens the menu: Explore, Pick Up, the Map and more.',
    drawPicture: vignette('dusk', (context) => {
      drawCentred(context, iconOf({ id: 0, appearance: 'line', colour: null }), 36, 33);
      sheet.draw(context, 'arrow', 57, 30);
    }),
  },
  {
    title: 'Talk and trade',
    text: 'Talk with {leftAction}. Nearly everyone wants something, and says where it is. Bring it, and choose Give. The Journal remembers.',
    drawPicture: vignette('rain', (context) => {
      drawCreature(context, 'owl');
      sheet.draw(context, 'speech', 28, 8);
    }),
  },
  {
    title: 'Fight, or back out',
    text: 'In a round each side loses up to the other’s strength. Only your best weapon counts, and some creatures dread one thing.',
    drawPicture(context) {
      const clash = bake(FIELD, (inner) => drawClash(inner, 'BOOM', Infinity));
      context.imageSmoothingEnabled = true;
      context.drawImage(clash, 0, -4, HELP_PICTURE_SIZE.width, 48);
    },
  },
  {
    title: 'You are made of glass',
    text: 'You crack as your energy falls. Each region has a place that mends you. Save often: if you break, you go back to your save.',
    drawPicture: vignette('snow', (context) => drawCreature(context, 'fox'), 3),
  },
];
