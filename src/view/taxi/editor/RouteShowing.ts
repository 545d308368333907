import type { Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Hand, Tool } from '../../../model/taxi/editor/Hand';
import type { Handle, Reach } from '../../../model/taxi/editor/handles';
import type { PropertyName } from '../../../model/taxi/editor/properties';
import type { Survey } from '../../../model/taxi/editor/Survey';
import type { Booking } from '../../../model/taxi/routes/Route';
import type { Direction } from '../../widgets/Widget';
import type { RoadWindow } from './RoadWindow';

/** What every part of the editor is drawn from. */
export interface RouteShowing {
  readonly survey: Survey;
  readonly hand: ReadOnly<Hand>;
  readonly window: RoadWindow;
}

/** What is done to the route, as the controls report it. Points are on the road. */
export interface RouteGestures {
  /** `seek` only scrolls, whatever the tool. */
  press(point: Vector, reach: Reach, intent: 'use' | 'erase' | 'seek'): void;
  point(point: Vector, reach: Reach): void;
  release(): void;
  step(direction: Direction): void;
  /** By a long way: 1 is up the road. */
  leap(way: 1 | -1): void;
  confirm(): void;
  scroll(px: number): void;
  chooseTool(tool: Tool): void;
  /** Without a handle, the taxi. */
  visit(handle?: Handle): void;
  visitNext(way: 1 | -1): void;
  /** These four are for what is chosen. */
  changeFare(change: Partial<Omit<Booking, 'kind'>>): void;
  crossRoad(end: 'x' | 'endX'): void;
  setProperty(name: PropertyName, value: number, isTyped: boolean): void;
  erase(): void;
  travel(way: 'undo' | 'redo'): void;
}
