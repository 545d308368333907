export interface CyberionEvent {
  readonly type:
    | 'walked'
    | 'unlocked'
    | 'discovered'
    | 'momentShown'
    | 'rested'
    | 'refused'
    | 'spoke'
    | 'pageTurned'
    | 'pickedUp'
    | 'putDown'
    | 'ate'
    | 'traded'
    | 'menuOpened'
    | 'menuClosed'
    | 'cursorMoved'
    | 'saved'
    | 'loaded'
    | 'fightBegan'
    | 'charged'
    | 'clashed'
    | 'backedOut'
    | 'creatureFell'
    | 'heroFell'
    | 'endingReached'
    | 'concluded'
    | 'quit';
  /** The ids of what it concerns. */
  readonly item?: number;
  readonly creature?: number;
}
