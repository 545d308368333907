import type { ReadOnly } from '../../model/core/ReadOnly';
import { FIELD } from '../../model/zombie/tuning';
import type { ZombieEvent } from '../../model/zombie/ZombieEvent';
import type { ZombieInput } from '../../model/zombie/ZombieInput';
import type { ZombieWorld } from '../../model/zombie/ZombieWorld';
import { bakeAhead } from '../core/bakeAhead';
import { ViewClock } from '../core/ViewClock';
import type { DrawOptions, GameView, Overlay } from '../GameLook';
import { inset, rect } from '../widgets/rects';
import { Effects } from './effects/Effects';
import { Hud } from './hud/Hud';
import { FOR_ONE, FOR_TWO } from './hud/layouts';
import { MODE_LOOKS } from './modeLooks';
import { drawPartnerMarks, drawPickUpRing } from './painters/partners';
import { cursorOverlay } from './shop/cursorOverlay';
import type { Attempt } from './shop/wording';
import { ZombieDrawContext } from './ZombieDrawContext';
import { drawBanners } from './painters/banners';
import { drawPlayer, drawSights } from './painters/player';
import { drawRival } from './painters/rival';
import { drawShots, drawTurretInPlay } from './painters/shots';
import { drawArrivals, drawSignals } from './painters/warnings';
import { drawWounds, drawZombies } from './painters/zombies';
import { drawEpitaph } from './posters/epitaph';
import { Ground } from './scenery/Ground';
import { darknessAt, drawLights } from './scenery/lighting';
import { drawWind } from './scenery/wind';
import { cardPictures, ShopFront } from './shop/ShopFront';
import { RISING_SHOP, shopOverlay } from './shop/shopOverlay';

const MOST_SHAKE_PX = 6;
const KILLING_GROUND = rect(-160, -150, 420, 320);

interface Scenery {
  readonly ground: Ground;
  readonly effects: Effects;
}

/** Draws a run of Zombie Escape. It keeps the order of the layers; each painter knows one of them. */
export class ZombieView implements GameView<ZombieWorld, ZombieEvent, ZombieInput> {
  private readonly clock = new ViewClock();
  private readonly shopFront = new ShopFront();
  private hud: Hud | undefined;
  private scenery: Scenery | undefined;
  /** By seat. */
  private attempts: (Attempt | undefined)[] = [];

  advance(world: ReadOnly<ZombieWorld>, events: readonly ZombieEvent[]): void {
    this.clock.advance(world);
    if (world.shop.state === 'closed' || world.ending !== null) {
      this.attempts = [];
      this.sceneryOf(world).effects.advance(world, events);
    } else {
      for (const event of events)
        if (event.type === 'bought' || event.type === 'refused') this.attempts[event.seat ?? 0] = event;
    }
  }

  draw(context: CanvasRenderingContext2D, world: ReadOnly<ZombieWorld>, options: DrawOptions): void {
    const isShopping = world.shop.state !== 'closed';
    // Behind the shop nothing moves, so there is nothing to blend, and no shake to hold.
    const shown = isShopping ? { ...options, blend: 1, reducedMotion: true } : options;
    const drawContext = new ZombieDrawContext(context, world, shown, this.clock);
    const { reducedMotion } = drawContext;
    const scenery = this.sceneryOf(world);
    bakeAhead(() => cardPictures(drawContext), scenery.ground);
    const hud = (this.hud ??= new Hud(drawContext.isForTwo ? FOR_TWO : FOR_ONE));

    scenery.effects.shake.apply(context, reducedMotion, () => drawArena(drawContext, scenery));
    scenery.effects.flash.draw(context, FIELD, reducedMotion);
    hud.draw(drawContext);
    if (isShopping) this.shopFront.draw(drawContext);
    else drawBanners(drawContext);
    hud.drawVitals(drawContext);
    if (world.ending !== null) drawEpitaph(context, drawContext.ticksSinceEnd);
  }

  overlay(world: ReadOnly<ZombieWorld>, options: DrawOptions): Overlay<ZombieInput> | null {
    const { shop, arena, ending } = world;
    if (ending !== null || shop.state === 'closing') return null;
    if (shop.state === 'closed') return this.hud?.overlay(world, options) ?? null;
    if (arena.party.shopsByCursor)
      return shop.state === 'open' ? cursorOverlay(world, options, this.attempts) : null;
    return shop.state === 'open' ? shopOverlay(world.customer, options, this.attempts[0]) : RISING_SHOP;
  }

  /** What has stained the ground stays on it. */
  rewound(): ZombieView {
    const view = new ZombieView();
    const ground = this.scenery?.ground;
    if (ground !== undefined) view.scenery = { ground, effects: new Effects(ground) };
    return view;
  }

  private sceneryOf({ arena, kills }: ReadOnly<ZombieWorld>): Scenery {
    if (this.scenery !== undefined) return this.scenery;
    const ground = new Ground(MODE_LOOKS[arena.mode.id].scenery);
    const effects = new Effects(ground);
    effects.deaths.strewOldStains(kills, KILLING_GROUND);
    return (this.scenery = { ground, effects });
  }
}

/** The evening darkens only the ground, so the figures stand out. The players and their dangers come last of all. */
function drawArena(drawContext: ZombieDrawContext, { ground, effects }: Scenery): void {
  const { context, world, visible } = drawContext;
  const darkness = darknessAt(world.arena.ticks);
  context.translate(-visible.x, -visible.y);
  ground.draw(context, inset(visible, -MOST_SHAKE_PX), darkness);
  drawWind(drawContext);
  drawLights(drawContext, ground.lamps, effects.flares, darkness);
  effects.gunfire.drawCasings(context);
  drawRival(drawContext, world.level);
  for (const turret of world.arena.turrets) drawTurretInPlay(drawContext, turret);
  drawZombies(drawContext);

  effects.deaths.draw(context);
  drawSignals(drawContext);
  drawWounds(drawContext);
  drawPickUpRing(drawContext);
  for (const player of world.arena.players.toSorted((a, b) => b.y - a.y))
    drawPlayer(drawContext, player, effects.gunfire.recoilsPx[player.seat]);
  for (const player of world.arena.players)
    drawSights(drawContext, player, () => world.arena.clearShotsPx[player.seat] ?? 0);
  effects.draw(context);
  drawShots(drawContext);
  drawArrivals(drawContext);
  drawPartnerMarks(drawContext);
}
