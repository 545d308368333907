/** The ids of what an event concerns. */
export interface Subjects {
  readonly item?: number;
  readonly creature?: number;
}

export interface CyberionEvent extends Subjects {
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
}

export type Happening = CyberionEvent['type'];
