/** Something that is wrong with a map. */
export interface Finding {
  /** An error keeps the map from being played. */
  readonly severity: 'error' | 'warning';
  readonly cause: string;
  /** What to write, for someone who types the file. It speaks of codes, which the editor does not. */
  readonly advice?: string;
  /** For one that lies in a cell. */
  readonly cell?: number;
  /** For one that lies in a setting of a file. */
  readonly line?: number;
}
