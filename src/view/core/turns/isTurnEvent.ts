import type { TurnEvent } from '../../../model/core/turns/TurnEvent';
import type { WorldEvent } from '../../../model/core/World';

export function isTurnEvent(event: WorldEvent): event is TurnEvent {
  return event.type === 'turnCalled' || event.type === 'turnBegan';
}
