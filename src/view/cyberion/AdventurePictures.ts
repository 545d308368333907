import type { Item } from '../../model/cyberion/story/Item';
import { bake, silhouette } from '../core/canvas';
import { decodePicture } from '../core/decodePicture';
import { PictureCache } from '../core/PictureCache';
import { fitted } from './fitted';
import { plainIcon } from './plainIcon';

const ICON_PIXELS = 11;
const FOLDER = 'assets/adventures/pictures/';
const files = import.meta.glob<string>('../../../assets/adventures/pictures/*/*.png', {
  eager: true,
  query: '?inline',
  import: 'default',
});

const BUILT_IN_URLS: ReadonlyMap<string, string> = new Map(
  Object.entries(files).map(([file, url]) => [
    file.slice(file.indexOf(FOLDER) + FOLDER.length, -'.png'.length),
    url,
  ]),
);

const builtInPictures = new PictureCache();

function builtIn(path: string): ImageBitmap | undefined {
  const url = BUILT_IN_URLS.get(path);
  return url === undefined ? undefined : builtInPictures.get(path, () => decodePicture(url));
}

const NO_URLS: Urls = new Map();

type Urls = ReadonlyMap<string, string>;

/** The pictures of one adventure: its own first, then the built-in ones, then a stand-in. */
export class AdventurePictures {
  private static readonly byUrls = new WeakMap<Urls, AdventurePictures>();
  private readonly images = new Map<string, HTMLImageElement>();
  private readonly cache = new PictureCache(300);
  /** An author's pictures decode in the background. Nothing that is baked from them should be kept before this is true. */
  isReady: boolean;
  /** Settles once it is. */
  readonly decoded: Promise<unknown>;

  private constructor(urls: Urls) {
    for (const [path, url] of urls) this.images.set(path, Object.assign(new Image(), { src: url }));
    this.isReady = urls.size === 0;
    this.decoded = Promise.allSettled([...this.images.values()].map((image) => image.decode())).then(
      () => (this.isReady = true),
    );
  }

  static of(urls: Urls): AdventurePictures {
    const pictures = AdventurePictures.byUrls.get(urls) ?? new AdventurePictures(urls);
    AdventurePictures.byUrls.set(urls, pictures);
    return pictures;
  }

  static get builtIn(): AdventurePictures {
    return AdventurePictures.of(NO_URLS);
  }

  static builtInNamesIn(folder: string): string[] {
    const paths = [...BUILT_IN_URLS.keys()].filter((path) => path.startsWith(`${folder}/`));
    return paths.map((path) => path.slice(folder.length + 1)).sort();
  }

  building(name: string): ImageBitmap {
    return this.find(`building/${name}`) ?? this.standIn('building');
  }

  backdrop(name: string): ImageBitmap {
    return this.find(`backdrop/${name}`) ?? this.standIn('backdrop');
  }

  creature(name: string, frame: number): ImageBitmap {
    return this.frameOf(`creature/${name}`, frame) ?? this.standIn('creature');
  }

  /** A figure whose first frame is the adventure's own never borrows a built-in second frame. */
  frameOf(path: string, frame: number): ImageBitmap | undefined {
    const pictureAt =
      this.own(path) === undefined ? builtIn : (at: string): ImageBitmap | undefined => this.own(at);
    return pictureAt(frame % 2 === 0 ? path : `${path}-2`) ?? pictureAt(path);
  }

  icon(item: Item, name: string): ImageBitmap {
    const picture = this.find(`object/${name}`);
    if (picture === undefined) return plainIcon(item);
    const size = fitted(picture, ICON_PIXELS, ICON_PIXELS);
    return this.cache.get(`icon ${name} ${this.isReady}`, () =>
      bake(size, (context) => context.drawImage(picture, 0, 0, size.width, size.height)),
    );
  }

  /** A creature's shape in one colour, for a hit. */
  struck(name: string, colour: string): ImageBitmap {
    return this.cache.get(`struck ${name}`, () => silhouette(this.creature(name, 0), colour));
  }

  find(path: string): ImageBitmap | undefined {
    return this.own(path) ?? builtIn(path);
  }

  private standIn(folder: string): ImageBitmap {
    const picture = builtIn(`${folder}/unknown`);
    if (picture === undefined) throw new Error(`There is no stand-in for a ${folder}.`);
    return picture;
  }

  private own(path: string): ImageBitmap | undefined {
    const image = this.images.get(path);
    if (image === undefined || !image.complete || image.naturalWidth === 0) return undefined;
    return this.cache.get(path, () => bake(image, (context) => context.drawImage(image, 0, 0)));
  }
}
