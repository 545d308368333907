import type { Direction } from './compass';
import type { Fight } from './Fight';

export type Phase =
  | { readonly name: 'intro' }
  | { readonly name: 'exploring' }
  | { readonly name: 'leaving'; readonly direction: Direction }
  | { readonly name: 'moment'; readonly direction: Direction; readonly picture: string }
  /** A line is taking him to another scene, once it has been read. */
  | { readonly name: 'parting'; readonly to: number }
  | { readonly name: 'arriving'; readonly direction: Direction; readonly isNew: boolean }
  | { readonly name: 'fighting'; readonly fight: Fight }
  | { readonly name: 'fallen' }
  | { readonly name: 'ending' };
