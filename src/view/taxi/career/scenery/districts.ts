// Each night's district: a shift's buildings where it has them, beside a road of four lanes that is the night's own.
import type { DistrictId } from '../../../../model/taxi/career/kinds';
import { ROAD } from '../../../../model/taxi/career/tuning';
import { PALETTE } from '../../../core/palette';
import type { Brush } from '../../city/Brush';
import { districtNamed, type District, type Roadway } from '../../city/districts';
import { across } from '../../city/roadway';
import { itemSheet } from '../../sheets';
import { lantern, runway, stalls, terminal } from './lots';

const [LEFT, MIDDLE, RIGHT] = [across(ROAD.leftKerbX), across(ROAD.middleX), across(ROAD.rightKerbX)];

function road(asphalt: string, dress: Roadway['dress']): Roadway {
  return { name: 'four lanes', asphalt, lanesX: ROAD.lanesX, dress };
}

/** The signs' colours, lying on the road. */
function neonSpill(brush: Brush): void {
  brush.glow(
    brush.pick([PALETTE.magenta, PALETTE.cyan]),
    brush.variant % 2 === 0 ? RIGHT : LEFT,
    64,
    54,
    0.3,
  );
}

function cobbles(brush: Brush): void {
  brush.courses(LEFT, 0, RIGHT - LEFT, brush.height, { width: 10, height: 8 });
  brush.box(PALETTE.umber, MIDDLE - 2, 0, 4, brush.height);
  for (const x of [-3, 1]) brush.box(`${PALETTE.gold}b0`, MIDDLE + x, 0, 2, brush.height);
  if (brush.variant % 3 !== 1) return;
  for (const x of ROAD.lanesX) {
    const degrees = x < ROAD.middleX ? 180 : 0;
    itemSheet.draw(brush.context, 'arrow', across(x), 64, { degrees, tint: `${PALETTE.silver}70` });
  }
}

function lanternStrings(brush: Brush): void {
  for (let y = 16; y < brush.height; y += 32) for (const x of [4, brush.width - 4]) lantern(brush, x, y);
  for (const x of [LEFT, RIGHT]) brush.glow(PALETTE.red, x, 64, 54, 0.22);
}

function fallenBlossom(brush: Brush): void {
  for (const x of [-2, 1]) brush.box(`${PALETTE.silver}70`, MIDDLE + x, 0, 1, brush.height);
  brush.flecks(`${PALETTE.pink}60`, 46, 2);
}

function tramRails(brush: Brush): void {
  for (const x of [-9, 8]) {
    brush.box(`${PALETTE.ink}90`, MIDDLE + x + 1, 0, 2, brush.height);
    brush.box(`${PALETTE.steel}90`, MIDDLE + x, 0, 1, brush.height);
  }
}

function deckJoints(brush: Brush): void {
  for (let x = LEFT; x < RIGHT; x += 4) brush.box(`${PALETTE.steel}58`, x, x % 8 < 4 ? 2 : 4, 4, 2);
}

function catsEyes(brush: Brush): void {
  for (let y = 0; y < brush.height; y += 32) {
    for (const x of [LEFT + 6, RIGHT - 7]) {
      brush.glow(PALETTE.green, x, y + 16, 6, 0.8);
      brush.box(PALETTE.lime, x, y + 15, 1, 2);
    }
  }
}

export const DISTRICTS: Readonly<Record<DistrictId, District>> = {
  downtown: { ...districtNamed('downtown'), road: road('#222246', neonSpill) },
  oldTown: { ...districtNamed('oldTown'), road: road('#33283a', cobbles) },
  market: {
    name: 'market',
    left: [stalls],
    right: [stalls],
    paving: { colour: PALETTE.maroon, stone: { width: 8, height: 8 } },
    lamp: { prop: 'lantern', light: PALETTE.orange },
    furniture: ['crate', 'barrel', 'cat'],
    road: road('#2a1d38', lanternStrings),
  },
  park: { ...districtNamed('park'), road: road('#1c2a3a', fallenBlossom) },
  harbour: { ...districtNamed('harbour'), road: road('#20263c', tramRails) },
  bridge: { ...districtNamed('bridge'), road: road('#1b2048', deckJoints) },
  airport: {
    name: 'airport',
    left: [terminal],
    right: [runway],
    paving: { colour: PALETTE.slate, stone: { width: 20, height: 16 } },
    lamp: { prop: 'lamp', light: PALETTE.cream },
    furniture: ['bush', 'bench', 'bin'],
    road: road('#2c2c4a', catsEyes),
  },
};
