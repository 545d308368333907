// The players, and all that is theirs or there for the taking.
import { add, length, scale } from '../../../../model/core/geometry';
import type { ReadOnly } from '../../../../model/core/ReadOnly';
import type { PerkId } from '../../../../model/zombie/escape/kinds';
import type { Survivor } from '../../../../model/zombie/escape/Survivor';
import { ROLL, ROUND } from '../../../../model/zombie/escape/tuning';
import { PLAYER } from '../../../../model/zombie/tuning';
import { withOpacity } from '../../../core/canvas';
import { drawRing } from '../../../core/drawRing';
import { drawGlow } from '../../../core/glow';
import { scatter } from '../../../core/noise';
import { PALETTE } from '../../../core/palette';
import { drawPlayer, drawSights } from '../../painters/player';
import { drawTracer, drawTurret } from '../../painters/shots';
import { drawShadow } from '../../painters/zombies';
import { flipped, placeOf, shows } from '../../places';
import { figureSheet, gearSheet, itemSheet } from '../../sheets';
import { drawRay, fill } from '../../strokes';
import type { EscapeDrawContext } from '../EscapeDrawContext';
import { SURVIVOR_OUTFITS } from '../figures';

const CASH_FADES_TICKS = 120;
const NOTE_DOLLARS = 2;
const ROLL_GAUGE_PX = 18;

/** A bullet's head takes the colour of what it carries. */
const ELEMENTS: Readonly<Partial<Record<PerkId, string>>> = {
  incendiary: PALETTE.orange,
  frostRounds: PALETTE.ice,
  arcRounds: PALETTE.purple,
};

/** What lies on the ground, under everyone's feet. */
export function drawLitter({ context, world: { arena }, options, visible }: EscapeDrawContext): void {
  const { ticks } = arena;
  for (const flames of arena.flames) {
    const { x, y } = flipped(flames);
    const { radiusPx, ticksLeft } = flames;
    withOpacity(context, ticksLeft / 30, () => {
      drawGlow(context, PALETTE.orange, x, y, radiusPx + 6, 0.6, 'source-over');
      for (let tongue = 0; tongue < radiusPx / 5; tongue++) {
        const out = radiusPx * Math.sqrt(scatter(Math.round(x), tongue)) * 0.85;
        gearSheet.draw(context, 'flame', x + out * Math.cos(tongue * 2.4), y + out * Math.sin(tongue * 2.4), {
          frame: ticks / 6 + tongue,
        });
      }
    });
  }
  for (const cash of arena.cash) {
    const place = placeOf(cash, options);
    if (!shows(visible, place, 8)) continue;
    withOpacity(context, 0.2 + cash.ticksLeft / CASH_FADES_TICKS, () =>
      gearSheet.draw(context, cash.dollars < NOTE_DOLLARS ? 'coin' : 'note', place.x, place.y + 4, {
        frame: cash.ticksLeft / 9,
      }),
    );
  }
  for (const barrel of arena.barrels) {
    const { x, y } = placeOf(barrel, options);
    drawShadow(context, { x, y: y + 8 }, 18);
    gearSheet.draw(context, 'barrel', x, y);
  }
  for (const bomb of arena.bombs) {
    const { x, y } = placeOf(bomb, options);
    if (bomb.kind === 'mine') gearSheet.draw(context, 'mine', x, y + 4, { frame: bomb.ageTicks / 20 });
    if (bomb.kind === 'barrel')
      gearSheet.draw(context, 'barrel', x, y, { tint: PALETTE.cream, halo: PALETTE.orange });
  }
}

export function drawGadgets({ context, world: { arena }, options }: EscapeDrawContext): void {
  for (const gadget of arena.gadgets) {
    const place = placeOf(gadget, options);
    if (gadget.kind === 'sentry') drawTurret(context, place, flipped(gadget.heading));
    else gearSheet.draw(context, gadget.kind, place.x, place.y, { frame: arena.ticks / 3 });
    if (gadget.kind === 'drone') drawShadow(context, { x: place.x, y: place.y + 16 }, 9);
  }
}

export function drawSurvivor(
  drawContext: EscapeDrawContext,
  player: ReadOnly<Survivor>,
  recoilPx: number,
): void {
  const { context, options, world } = drawContext;
  const { roll, rollCharge, armour, isStanding } = player;
  const outfit = SURVIVOR_OUTFITS[player.who];
  const place = placeOf(player, options);
  if (roll === null) {
    drawPlayer(drawContext, player, recoilPx, outfit);
  } else {
    const flip = roll.heading.x < 0;
    const degrees = (flip ? -45 : 45) * Math.floor((8 * roll.ticks) / ROLL.ticks);
    for (const ghost of [2, 1, 0]) {
      const { x, y } = add(place, scale(flipped(roll.heading), -ghost * Math.min(9, 2 * roll.ticks)));
      const style =
        ghost === 0 ? { halo: PALETTE.white } : { tint: `${PALETTE.cyan}${ghost === 1 ? '80' : '40'}` };
      figureSheet.draw(context, outfit.walking, x, y + 3, { ...style, flip, degrees });
    }
  }
  if (!isStanding) return;
  if (armour > 0) gearSheet.draw(context, 'vest', place.x - 11, place.y - 11);
  if (rollCharge < 1) {
    fill(context, PALETTE.ink, place.x - ROLL_GAUGE_PX / 2 - 1, place.y + 18, ROLL_GAUGE_PX + 2, 3);
    fill(
      context,
      PALETTE.lime,
      place.x - ROLL_GAUGE_PX / 2,
      place.y + 19,
      Math.round(ROLL_GAUGE_PX * rollCharge),
      1,
    );
  }
  drawSights(drawContext, player, () =>
    player.traits.rails > 0 ? ROUND.rangePx : world.arena.plan.reach(player, player.heading, ROUND.rangePx),
  );
}

export function drawRounds({
  context,
  world: { arena, players },
  options,
  visible,
}: EscapeDrawContext): void {
  const elements = players.map(({ build }) => build.holdings.flatMap(({ source }) => ELEMENTS[source] ?? []));
  for (const round of arena.rounds) {
    const place = placeOf(round, options);
    const heading = flipped(round.heading);
    const outPx = round.flownPx - (round.kind === 'turret' ? 0 : PLAYER.muzzlePx - 10);
    if (outPx < 0 || !shows(visible, place, 40)) continue;
    if (round.isRail)
      drawRay(context, place, heading, [-Math.min(outPx, 90), 0], {
        colour: PALETTE.cyan,
        sizePx: 3,
        stepPx: 5,
      });
    drawTracer(context, round.kind, place, heading, outPx);
    const carried = round.potency > 0 ? (elements[round.owner.seat] ?? []) : [];
    const colour = carried[Math.floor(scatter(Math.round(1000 * heading.x)) * carried.length)];
    if (colour !== undefined) fill(context, colour, place.x - 2, place.y - 2, 4, 4);
  }

  for (const bomb of arena.bombs) {
    const { kind, fuseTicks, ageTicks, throwOffset } = bomb;
    if (fuseTicks === null || (kind !== 'grenade' && kind !== 'bomblet')) continue;
    const place = placeOf(bomb, options);
    const flown = ageTicks / fuseTicks;
    const y = place.y - (12 + length(throwOffset) / 5) * 4 * flown * (1 - flown);
    drawShadow(context, place, 9);
    if (kind === 'bomblet') {
      gearSheet.draw(context, kind, place.x, y, { halo: PALETTE.cream });
    } else {
      drawRing(context, flipped(add(bomb, scale(throwOffset, 1 - flown))), bomb.radiusPx, {
        colour: `${PALETTE.gold}90`,
        stepPx: 5,
      });
      itemSheet.draw(context, kind, place.x, y, { degrees: 90 * (ageTicks >> 2), halo: PALETTE.cream });
    }
  }
}
