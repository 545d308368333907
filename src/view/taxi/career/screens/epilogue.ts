// The ending: Mags's plane climbs out over the city, and the cab drives home.
import type { TaxiInput } from '../../../../model/taxi/TaxiInput';
import { bake, withOpacity } from '../../../core/canvas';
import { PALETTE } from '../../../core/palette';
import { PictureCache } from '../../../core/PictureCache';
import { FONT } from '../../../core/PixelFont';
import type { Overlay } from '../../../GameLook';
import { Button } from '../../../widgets/Button';
import { Label } from '../../../widgets/Label';
import { inset, rect } from '../../../widgets/rects';
import { Brush } from '../../city/Brush';
import { GOLD } from '../../display/banners';
import { drawPlate } from '../../display/parts';
import { SCREEN } from '../../layout';
import { taxiMarquee } from '../../marquee';
import { paintSkyline, poseTaxi } from '../../posters/skyline';
import { trafficSheet } from '../../sheets';
import type { CareerDrawContext, SeenCareer } from '../CareerDrawContext';

/** It is drawn at twice this size. */
const SCENE = { width: SCREEN.width / 2, height: 132 };
const STREET_PX = 20;
const PAGE = rect(8, 270, 496, 106);
const HOME = 'Drive Home';
const CLIMB_TICKS = 900;

export const DAWN_SKY = [PALETTE.navy, PALETTE.violet, PALETTE.magenta, PALETTE.orange, PALETTE.gold];

const LETTER =
  'Mags makes the gate with her boots in her hand. On the back seat she has left the stats, signed over, and a note: ' +
  '“Forty years, and I never once saw the sun come up from the back. Mind the clutch. She is yours.”';

/** The last line is for the career's stars: the first whose least it reaches. */
const POSTSCRIPTS = [
  { leastStars: 18, text: 'By noon every rank in the city is telling stories about you.' },
  { leastStars: 12, text: 'There is enough in the glovebox for breakfast, and a second cab.' },
  { leastStars: 0, text: 'You have not a cent to spare, and you owe nobody a thing.' },
] as const;

const pictures = new PictureCache();

export function drawEpilogue({ context, world: { phaseTicks } }: CareerDrawContext): void {
  const skyline = pictures.get('dawn', () =>
    bake(SCENE, (own) => paintSkyline(own, SCENE, STREET_PX, DAWN_SKY)),
  );
  const climb = Math.min(1.2, phaseTicks / CLIMB_TICKS);
  const arrival = 1 - (1 - Math.min(1, phaseTicks / 150)) ** 2;
  context.fillStyle = PALETTE.ink;
  context.fillRect(0, 0, SCREEN.width, SCREEN.height);
  context.save();
  context.scale(2, 2);
  context.drawImage(skyline, 0, 0);
  poseTaxi(new Brush(context, SCENE, 0), Math.round(-40 + 150 * arrival), SCENE.height - 5);
  context.restore();

  const plane = { x: 60 + 420 * climb, y: 110 - 100 * climb };
  context.fillStyle = `${PALETTE.peach}90`;
  for (let back = 22; back < 160; back += 3)
    context.fillRect(Math.round(plane.x - back), Math.round(plane.y + back * 0.24), 2, 1);
  trafficSheet.draw(context, 'plane', plane.x, plane.y, { degrees: 75 });
  withOpacity(context, (phaseTicks - 60) / 60, () =>
    FONT.draw(context, 'PAID IN FULL', SCREEN.width / 2, 18, {
      colour: GOLD,
      scale: 3,
      align: 'centre',
      outline: PALETTE.ink,
    }),
  );
  drawPlate(context, PAGE, PALETTE.gold);
}

export function epilogueOverlay({ starCount }: SeenCareer): Overlay<TaxiInput> {
  const postscript = POSTSCRIPTS.find(({ leastStars }) => starCount >= leastStars)?.text ?? '';
  const inner = inset(PAGE, 12, 9);
  const foot = inner.y + inner.height - 28;
  return {
    revision: 'epilogue',
    compose: (send) => ({
      accent: taxiMarquee.accent,
      focus: HOME,
      widgets: [
        new Label({ ...inner, height: 56 }, LETTER, { size: 13, wrap: true }),
        new Label(rect(inner.x, foot, 340, 28), postscript, { size: 12, colour: PALETTE.gold }),
        new Button(rect(inner.x + inner.width - 116, foot, 116, 26), HOME, () => send({ proceed: true }), {
          primary: true,
          textSize: 8,
        }),
      ],
    }),
  };
}
