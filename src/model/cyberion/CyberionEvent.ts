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
    | 'clashed'
    | 'backedOut'
    | 'creatureFell'
    | 'heroFell'
    | 'endingReached'
    | 'quit';
}

export type Happening = CyberionEvent['type'];
