// The route editor's numbers. Distances are in the road's pixels, and times in frames.
import { SETTING_RANGES } from '../routes/settings';
import { FRAMES_PER_SECOND, ROAD, TAXI } from '../tuning';

/** As the signs count them. What is placed or dragged lands on a whole metre. */
export const PX_PER_METRE = 10;

/** All that the longest shift can drive. */
export const LONGEST_ROAD_PX = SETTING_RANGES.time.max * FRAMES_PER_SECOND * TAXI.forwardPxPerFrame;

/** Where the arrows take the cursor across the road: the kerbs, the lanes, and between them. */
export const CURSOR_STOPS_X = [ROAD.standsX.left, 360, 420, 480, 550, 620, ROAD.standsX.right] as const;

/** Where the taxi, or a power, can be put. */
export const ACROSS = { min: 340, max: 640 } as const;

export const NEW_FARE = { priority: 2, yDistance: 300, hasUmbrella: true } as const;

export const SHOWER_FRAMES = { fresh: 10 * FRAMES_PER_SECOND, least: FRAMES_PER_SECOND / 2 } as const;

/** What a fare costs a steady driver: its two stops, and waiting for gaps in the usual traffic. */
export const FRAMES_LOST = { stopping: 75, traffic: 120 } as const;

export const TOOLS = ['move', 'passenger', 'coin', 'invincibility', 'rain', 'erase'] as const;

/** How near a press must be, on the road at its full size. */
export const CLOSE_REACH = { x: 32, y: 32, isCoarse: false } as const;
