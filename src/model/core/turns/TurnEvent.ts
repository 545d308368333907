/** `turnCalled` puts up the next player's card, and `turnBegan` takes it down. */
export interface TurnEvent {
  readonly type: 'turnCalled' | 'turnBegan';
}
