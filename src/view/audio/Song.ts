export interface Song {
  readonly beatsPerMinute: number;
}
