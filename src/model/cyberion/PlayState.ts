import type { EventQueue } from '../core/EventQueue';
import type { ReadOnly } from '../core/ReadOnly';
import type { Direction } from './compass';
import type { CyberionEvent } from './CyberionEvent';
import { Narration, type Passage } from './Narration';
import type { Choice } from './panels/Choice';
import type { Journal } from './panels/Journal';
import type { Menu } from './panels/Menu';
import type { SceneMap } from './panels/SceneMap';
import type { Phase } from './Phase';
import { SOLEMN_TICKS } from './tuning';

export type Panel = Menu | Choice | SceneMap | Journal;

const SOLEMN_PHASES: readonly Phase['name'][] = ['moment', 'fallen', 'ending'];

/** What is going on now: the phase of play, the open panel and the text on screen. No checkpoint holds any of it. */
export class PlayState {
  private readonly text = new Narration();
  private currentPhase: Phase = { name: 'intro' };
  private currentPanel: Panel | null = null;
  private now = 0;
  private phaseBeganAt = 0;
  private quietBeganAt = 0;

  constructor(private readonly events: Pick<EventQueue<CyberionEvent>, 'emit'>) {}

  get phase(): Phase {
    return this.currentPhase;
  }

  /** A choice waits until the text that leads to it has been read. */
  get panel(): Panel | null {
    return this.currentPanel?.kind === 'choice' && this.text.hasMore ? null : this.currentPanel;
  }

  get narration(): ReadOnly<Narration> {
    return this.text;
  }

  get ticks(): number {
    return this.now;
  }

  get phaseTicks(): number {
    return this.now - this.phaseBeganAt;
  }

  /** Since there was last something new to take in, such as a phase, a page or a blow. */
  get quietTicks(): number {
    return this.now - this.quietBeganAt;
  }

  get acceptsCommands(): boolean {
    return !SOLEMN_PHASES.includes(this.phase.name) || this.phaseTicks >= SOLEMN_TICKS;
  }

  update(): void {
    this.now++;
  }

  begin(phase: Phase): void {
    this.currentPhase = phase;
    this.phaseBeganAt = this.now;
    this.breakQuiet();
  }

  breakQuiet(): void {
    this.quietBeganAt = this.now;
  }

  emit(event: CyberionEvent): void {
    this.events.emit(event);
  }

  /** Replaces whatever was left to read. A bare text is the narrator's. */
  tell(...passages: readonly (Passage | string)[]): void {
    this.text.tell(passages.map((passage) => (typeof passage === 'string' ? { text: passage } : passage)));
    this.breakQuiet();
  }

  /** An event, and the words that go with it. With none, the text on screen is cleared. */
  announce(event: CyberionEvent, ...passages: readonly (Passage | string)[]): void {
    this.emit(event);
    this.tell(...passages);
  }

  turnPage(): void {
    this.text.turn();
    this.breakQuiet();
    const creature = this.text.page?.speaker;
    this.emit(creature === undefined ? { type: 'pageTurned' } : { type: 'spoke', creature });
  }

  openPanel(panel: Panel, event: CyberionEvent = { type: 'menuOpened' }): void {
    this.currentPanel = panel;
    this.announce(event);
  }

  offer(choice: Choice): void {
    this.currentPanel = choice;
  }

  closePanel(): void {
    this.currentPanel = null;
  }

  moveCursor(direction: Direction): void {
    this.currentPanel?.move(direction);
    this.breakQuiet();
    this.emit({ type: 'cursorMoved' });
  }
}
