// Who the passengers are: how they look, what they want, and what they say.
import type { NonEmpty } from '../../../model/core/NonEmpty';
import type { PassengerKind, Sensation } from '../../../model/taxi/career/kinds';
import { PALETTE } from '../../core/palette';
import type { SpriteStyle } from '../../core/SpriteSheet';
import { fareSheet, peopleSheet } from '../sheets';

export type Occasion = Sensation | 'boarded' | 'delivered' | 'overshot' | 'walkedOut';

interface Character {
  readonly name: string;
  /** In the tiny font, 23 letters at most. */
  readonly wants: string;
  readonly colour: string;
  readonly lines: Readonly<Partial<Record<Occasion, NonEmpty<string>>>>;
  picture(style?: SpriteStyle): ImageBitmap;
}

export const CAST: Readonly<Record<PassengerKind, Character>> = {
  commuter: {
    name: 'CLERK',
    wants: 'TIPS FOR CLOSE SHAVES',
    colour: PALETTE.mist,
    picture: (style) => peopleSheet.picture('clerkWave', style),
    lines: {
      boarded: ['Home, please.', 'Long day. Just drive.', 'Anywhere but the office.'],
      shave: ['Nicely done.', 'Oh, I say.', 'Beats the bus.'],
      crash: ['My coffee!', 'I work in insurance.'],
      delivered: ['Keep the change.', 'Same time tomorrow?'],
      overshot: ['That was my stop.'],
      walkedOut: ["I'll walk."],
    },
  },
  hurried: {
    name: 'DOCTOR',
    wants: 'PAYS FOR EVERY SECOND',
    colour: PALETTE.teal,
    picture: (style) => fareSheet.picture('doctor', style),
    lines: {
      boarded: ['Twins! Step on it!', 'I was due there an hour ago.'],
      shave: ['Faster!', 'Steady hands.'],
      redLight: ["I didn't see that.", "It's an emergency!"],
      crash: ['One patient is enough!'],
      delivered: ['Just in time!', "We'll name one after you."],
      overshot: ['No, no, back there!'],
      walkedOut: ["Too slow. I'll run!"],
    },
  },
  nervous: {
    name: 'GRANNY',
    wants: 'NO SHAVES, NO BOOST',
    colour: PALETTE.pink,
    picture: (style) => peopleSheet.picture('grannyWave', style),
    lines: {
      boarded: ['Gently, dear.', 'Leave them plenty of room.'],
      shave: ['Too close!', 'My nerves!', 'Mind that car!'],
      boost: ['Slow down!', 'My hat!'],
      redLight: ['That was red!'],
      crash: ['My hip!', 'I knew it!'],
      delivered: ['Have a toffee.', 'Dry land at last.'],
      overshot: ['Is this a kidnap?'],
      walkedOut: ['Let me out, dear.'],
    },
  },
  thrillSeeker: {
    name: 'PUNK',
    wants: 'LOVES CLOSE SHAVES',
    colour: PALETTE.lime,
    picture: (style) => fareSheet.picture('punk', style),
    lines: {
      boarded: ['Scare me.', 'Bet you drive like my nan.'],
      shave: ['Closer!', 'Again! Again!', 'I touched that one!'],
      redLight: ['Red means go!'],
      crash: ['Ha! Ow.', 'Not THAT close.'],
      delivered: ['Best gig all night.', "Can't feel my legs!"],
      overshot: ['Whatever. Next one.'],
      walkedOut: ['Boring!'],
    },
  },
  tourist: {
    name: 'TOURIST',
    wants: 'DRIVE ALONG A KERB',
    colour: PALETTE.cream,
    picture: (style) => fareSheet.picture('tourist', style),
    lines: {
      boarded: ['Keep by the kerb. I want photos!', 'Show me the sights, up close!'],
      kerbside: ['Click!', 'A real pigeon!', 'What a lovely bin!'],
      crash: ['That one is blurred.', 'Is this a local custom?'],
      delivered: ['Five stars!', 'Say cheese!'],
      overshot: ['Ooh, the scenic route.'],
      walkedOut: ["I'm out of film."],
    },
  },
  baker: {
    name: 'BAKER',
    wants: 'COAST BEFORE YOU BRAKE',
    colour: PALETTE.peach,
    picture: (style) => fareSheet.picture('baker', style),
    lines: {
      boarded: ['Five tiers. No hard braking!', 'The icing is still wet. Coast in!'],
      hardBraking: ['The cake!', 'Four tiers now.'],
      crash: ["It's a trifle now."],
      delivered: ['The wedding is saved.', 'Lick the seat. On me.'],
      overshot: ['Do not stop now!'],
      walkedOut: ["It's melting!"],
    },
  },
  racer: {
    name: 'RACER',
    wants: 'TIPS WHILE YOU BOOST',
    colour: PALETTE.red,
    picture: (style) => fareSheet.picture('racer', style),
    lines: {
      boarded: ['What does this thing do, flat out?', 'Lost my licence. Use the boost!'],
      boost: ['Yes! More!', 'Listen to her sing!', 'Hold it there!'],
      shave: ['Good line.', 'Apex!'],
      crash: ['Box, box, box.'],
      delivered: ['A lap record!', 'Want a seat on my team?'],
      overshot: ['Missed the pits.'],
      walkedOut: ['Did not finish.'],
    },
  },
  followed: {
    name: 'SPY',
    wants: 'SHAKE OFF THE TAIL',
    colour: PALETTE.purple,
    picture: (style) => fareSheet.picture('spy', style),
    lines: {
      boarded: ["Don't look back. We have company.", 'When he flashes, brake.'],
      shave: ['You have done this before.'],
      crash: ['Mind the briefcase!'],
      delivered: ['I was never here.', 'Eat the receipt.'],
      overshot: ['Good. Act natural.'],
      walkedOut: ['My cover is blown.'],
    },
  },
  owner: {
    name: 'MAGS',
    wants: 'CATCH THAT PLANE',
    colour: PALETTE.gold,
    picture: (style) => fareSheet.picture('mags', style),
    lines: {
      boarded: ["Gate closes any minute. Show me what she's got!"],
      shave: ['I taught you that.', "That's my cabbie!", 'Forty years, and never this fast!'],
      redLight: ['Amber-ish.'],
      crash: ["She's not yours yet!"],
      delivered: ["She's all yours, kid."],
      overshot: ['That was departures!'],
      walkedOut: ['There goes my plane.'],
    },
  },
};

const FACE = { width: 15, height: 15 };

/** Head and shoulders, by the top left corner. */
export function drawFace(
  context: CanvasRenderingContext2D,
  kind: PassengerKind,
  x: number,
  y: number,
  scale = 1,
): void {
  const { width, height } = FACE;
  context.drawImage(
    CAST[kind].picture({ frame: 1 }),
    1,
    0,
    width,
    height,
    x,
    y,
    width * scale,
    height * scale,
  );
}
