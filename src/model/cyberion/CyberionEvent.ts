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
    | 'handedOver'
    | 'received'
    | 'solved'
    | 'hinted'
    | 'menuOpened'
    | 'menuClosed'
    | 'cursorMoved'
    | 'saved'
    | 'checkpointed'
    | 'loaded'
    | 'fightBegan'
    | 'charged'
    | 'clashed'
    | 'parried'
    | 'backedOut'
    | 'creatureFell'
    | 'heroFell'
    | 'endingReached'
    | 'badEndingReached'
    | 'concluded'
    | 'quit';
  /** The ids of what it concerns. */
  readonly item?: number;
  readonly creature?: number;
}
