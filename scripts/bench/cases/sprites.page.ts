// The same 16 px fighter, drifting and turning on a 480x360 canvas that CSS doubles, by our kit and by Phaser's canvas renderer.
import { GameLoop } from '../../../src/controller/services/GameLoop';
import { canvasOf, contextOf, newCanvas } from '../../../src/view/core/canvas';
import { scatter } from '../../../src/view/core/noise';
import { fighterSheet } from '../../../src/view/galaga/sheets';

const FIELD = { width: 480, height: 360 };
const ZOOM = 2;
const FULL_RATE_FPS = 58;
const TRIAL = { warmUpMs: 500, measuredMs: 2000 };
const SEARCH = { most: 16_000, steps: 8 };

interface PhaserImage {
  setPosition(x: number, y: number): PhaserImage;
  setAngle(degrees: number): PhaserImage;
  destroy(): void;
}

interface PhaserScene {
  readonly textures: { addCanvas(key: string, canvas: HTMLCanvasElement): void };
  readonly add: { image(x: number, y: number, key: string): PhaserImage };
}

declare const Phaser: {
  readonly CANVAS: number;
  readonly Game: new (config: object) => { destroy(removeCanvas: boolean): void };
};

function moveAll(
  count: number,
  tick: number,
  place: (index: number, x: number, y: number, degrees: number) => void,
): void {
  for (let index = 0; index < count; index++) {
    const x = (scatter(index, 0) * FIELD.width + tick / 2) % FIELD.width;
    place(index, x, scatter(index, 1) * FIELD.height, (index * 7 + tick * 3) % 360);
  }
}

/** Halves its way to the largest count at which frames still come at the display's rate. */
async function mostHeld(setCount: (count: number) => void, framesDrawn: () => number): Promise<number> {
  let [held, dropped] = [0, SEARCH.most];
  for (let step = 0; step < SEARCH.steps; step++) {
    const count = Math.round((held + dropped) / 2);
    setCount(count);
    await new Promise((resolve) => setTimeout(resolve, TRIAL.warmUpMs));
    const [frames, start] = [framesDrawn(), performance.now()];
    await new Promise((resolve) => setTimeout(resolve, TRIAL.measuredMs));
    if ((1000 * (framesDrawn() - frames)) / (performance.now() - start) >= FULL_RATE_FPS) held = count;
    else dropped = count;
  }
  return held;
}

export async function mostHeldByUs(): Promise<number> {
  const canvas = document.body.appendChild(newCanvas(FIELD));
  canvas.style.cssText = `width: ${FIELD.width * ZOOM}px; image-rendering: pixelated`;
  const context = contextOf(canvas);
  const loop = new GameLoop(window);
  let [count, frames] = [0, 0];
  loop.start({
    tick: () => {},
    draw: () => {
      context.fillRect(0, 0, FIELD.width, FIELD.height);
      moveAll(count, frames++, (_index, x, y, degrees) =>
        fighterSheet.draw(context, 'blue', x, y, { degrees }),
      );
    },
  });

  const most = await mostHeld(
    (wanted) => (count = wanted),
    () => frames,
  );
  loop.stop();
  canvas.remove();
  return most;
}

export async function mostHeldByPhaser(): Promise<number> {
  const images: PhaserImage[] = [];
  let frames = 0;
  const hooks = {
    create: (): void => {},
    update: (): void =>
      moveAll(images.length, frames++, (index, x, y, degrees) =>
        images[index]?.setPosition(x, y).setAngle(degrees),
      ),
  };
  const created = new Promise<PhaserScene>((resolve) => {
    hooks.create = function (this: PhaserScene): void {
      resolve(this);
    };
  });
  const game = new Phaser.Game({
    ...FIELD,
    type: Phaser.CANVAS,
    zoom: ZOOM,
    pixelArt: true,
    banner: false,
    audio: { noAudio: true },
    scene: hooks,
  });
  const scene = await created;
  scene.textures.addCanvas('fighter', canvasOf(fighterSheet.picture('blue')));

  const setCount = (count: number): void => {
    while (images.length > count) images.pop()?.destroy();
    while (images.length < count) images.push(scene.add.image(0, 0, 'fighter'));
  };
  return mostHeld(setCount, () => frames).finally(() => game.destroy(true));
}
