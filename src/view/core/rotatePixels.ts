import type { Size } from '../../model/core/geometry';

/** A picture with one number a pixel, in reading order. Zero is clear. */
export interface Pixels extends Size {
  readonly colours: Uint32Array;
}

const ZOOM = 4;

/** Enlarging is most of the work, and serves every turn of a picture. */
const enlarged = new WeakMap<Pixels, Pixels>();

/**
 * Turns pixel art clockwise without blurring it or adding colours. Sampling a smoothly enlarged copy
 * keeps thin lines whole, where turning the picture itself would break them into specks.
 */
export function rotatePixels(source: Pixels, degrees: number): Pixels {
  const sine = Math.sin((degrees * Math.PI) / 180);
  const cosine = Math.cos((degrees * Math.PI) / 180);
  const large = enlarged.get(source) ?? doubled(doubled(source));
  enlarged.set(source, large);
  // Odd stays odd and even stays even, so that the centre stays between the same pixels.
  const span = (along: number, across: number): number => {
    const parity = (Math.abs(sine) > Math.abs(cosine) + 1e-9 ? across : along) % 2;
    const exact = along * Math.abs(cosine) + across * Math.abs(sine);
    return 2 * Math.ceil((exact - parity) / 2 - 1e-9) + parity;
  };
  const width = span(source.width, source.height);
  const height = span(source.height, source.width);

  return paint({ width, height }, (x, y) => {
    const fromCentreX = x + 0.5 - width / 2;
    const fromCentreY = y + 0.5 - height / 2;
    const sourceX = source.width / 2 + fromCentreX * cosine + fromCentreY * sine;
    const sourceY = source.height / 2 - fromCentreX * sine + fromCentreY * cosine;
    if (degrees % 90 === 0) return colourAt(source, Math.floor(sourceX), Math.floor(sourceY));
    return colourAt(large, Math.floor(sourceX * ZOOM), Math.floor(sourceY * ZOOM));
  });
}

/** Twice the size, with the steps of each diagonal edge filled in (the Scale2x rule). */
function doubled(source: Pixels): Pixels {
  return paint({ width: source.width * 2, height: source.height * 2 }, (x, y) => {
    const near = (right: number, down: number): number => colourAt(source, (x >> 1) + right, (y >> 1) + down);
    const towardX = x % 2 === 0 ? -1 : 1;
    const towardY = y % 2 === 0 ? -1 : 1;
    const corner = near(towardX, 0);
    const onDiagonal =
      corner === near(0, towardY) && corner !== near(-towardX, 0) && corner !== near(0, -towardY);
    return onDiagonal ? corner : near(0, 0);
  });
}

function colourAt({ width, colours }: Pixels, x: number, y: number): number {
  return x < 0 || x >= width ? 0 : (colours[y * width + x] ?? 0);
}

function paint({ width, height }: Size, colourOf: (x: number, y: number) => number): Pixels {
  const colours = new Uint32Array(width * height).map((_, at) =>
    colourOf(at % width, Math.floor(at / width)),
  );
  return { width, height, colours };
}
