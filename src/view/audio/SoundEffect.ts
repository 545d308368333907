export interface SoundEffect {
  readonly seconds: number;
}
