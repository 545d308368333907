import type { Sky } from '../../../model/cyberion/story/Scene';
import { FIELD } from '../../../model/cyberion/tuning';
import { bake, drawCentred } from '../../core/canvas';
import { HELP_PICTURE_SIZE, type HelpTopic } from '../../GameLook';
import { rect } from '../../widgets/rects';
import { AdventurePictures } from '../AdventurePictures';
import { COLOURS } from '../colours';
import { drawClash } from '../painters/comic';
import { fill } from '../painters/fill';
import { miniatureOf } from '../scenery/miniature';
import { sheet } from '../sheet';
import { drawHeroAt, scenePicture } from './scenes';

type Paint = (context: CanvasRenderingContext2D) => void;

const MAP_SQUARES = [
  { x: 6, y: 22, sky: 'dusk', name: 'kiln' },
  { x: 36, y: 22, sky: 'rain', name: 'mill' },
  { x: 6, y: 3, sky: 'dusk', name: 'lighthouse' },
] as const;

/** The hero before a sky, and whatever `paint` adds. */
function vignette(sky: Sky, paint: Paint, energy?: number): Paint {
  return (context) => {
    context.drawImage(scenePicture(4, sky), -130, -76);
    drawHeroAt(context, { x: 14, y: 37 }, energy);
    paint(context);
  };
}

function drawCreature(context: CanvasRenderingContext2D, name: string): void {
  const picture = AdventurePictures.builtIn.creature(name, 0);
  context.drawImage(picture, 32, 38 - picture.height);
}

function drawObject(context: CanvasRenderingContext2D, name: string, x: number, y: number): void {
  const picture = AdventurePictures.builtIn.find(`object/${name}`);
  if (picture !== undefined) drawCentred(context, picture, x, y);
}

function drawMap(context: CanvasRenderingContext2D): void {
  fill(context, { x: 0, y: 0, ...HELP_PICTURE_SIZE }, COLOURS.abyss);
  fill(context, rect(15, 10, 1, 20), COLOURS.mist);
  fill(context, rect(15, 29, 30, 1), COLOURS.mist);
  fill(context, rect(45, 14, 1, 10), COLOURS.gold);
  for (const { x, y, sky, name } of MAP_SQUARES) {
    context.drawImage(
      miniatureOf({ sky, buildings: [{ side: 'north', name }] }, AdventurePictures.builtIn),
      x,
      y,
    );
  }
  sheet.draw(context, 'padlock', 45.5, 12);
  sheet.draw(context, 'speech', 26, 6);
}

export const helpTopics: readonly HelpTopic[] = [
  {
    title: 'Walk and look',
    text: 'Walk with {north} {east} {south} {west}, or click an arrow. {rightAction} opens the menu, and {pickUp} picks up what glows.',
    drawPicture: vignette('dusk', (context) => {
      drawObject(context, 'boot', 36, 32);
      sheet.draw(context, 'arrow', 57, 30);
    }),
  },
  {
    title: 'Talk and trade',
    text: 'Talk with {leftAction}. Nearly everyone wants something. Work out what, and offer it with {give}. A wrong thing comes back.',
    drawPicture: vignette('rain', (context) => {
      drawCreature(context, 'owl');
      sheet.draw(context, 'speech', 28, 8);
    }),
  },
  {
    title: 'Look, and use',
    text: '{explore} looks at what has a glass over it. {use} uses a thing that you carry on it, or on another.',
    drawPicture: vignette('dust', (context) => {
      drawObject(context, 'magnet', 33, 31);
      drawObject(context, 'wire', 51, 31);
      sheet.draw(context, 'magnifier', 42, 14);
    }),
  },
  {
    title: 'Fight, or back out',
    text: 'Each side loses up to the other’s strength. Guard when it draws back, then strike. Food makes three blows count.',
    drawPicture(context) {
      const clash = bake(FIELD, (inner) => drawClash(inner, 'BOOM', Infinity));
      context.imageSmoothingEnabled = true;
      context.drawImage(clash, 0, -4, HELP_PICTURE_SIZE.width, 48);
    },
  },
  {
    title: 'You are made of glass',
    text: 'Only your best weapon counts, and you crack as your energy falls. Each region has a place that mends you.',
    drawPicture: vignette('snow', (context) => drawObject(context, 'pear', 40, 31), 3),
  },
  {
    title: 'Locks and guards',
    text: 'Try a padlock for a clue. Crossed swords mean a guard, and each can be won over. The ending remembers.',
    drawPicture: vignette('lamplight', (context) => {
      drawObject(context, 'key', 29, 24);
      sheet.draw(context, 'padlock', 55, 29);
      sheet.draw(context, 'swords', 43, 8);
    }),
  },
  {
    title: 'When you are stuck',
    text: '{hint} gives a nudge, then a plainer one. {map} marks what is unfinished, and {journal} keeps what you were told.',
    drawPicture: drawMap,
  },
  {
    title: 'Going back',
    text: 'If you break, you go back to the last checkpoint or Save, and keep your map and journal.',
    drawPicture(context) {
      context.drawImage(scenePicture(4, 'snow'), -130, -76);
      sheet.draw(context, 'shards', 16, 34);
      drawCreature(context, 'fox');
    },
  },
];
