/** What a thing answers after its turn: whether the arena keeps it. */
export type Fate = 'stays' | 'goes';
