import * as z from 'zod/mini';
import { SCENERIES } from '../kinds';

const point = z.object({ x: z.int(), y: z.int() });

const booking = z.extend(point, {
  kind: z.literal('passenger'),
  priority: z.literal([1, 2, 3]),
  endX: z.int(),
  yDistance: z.int(),
  hasUmbrella: z.boolean(),
});

/** Where a route differs from the usual shift. */
const terms = z.partial(
  z.object({
    targetCents: z.int().check(z.positive()),
    startFrames: z.int().check(z.positive()),
    trafficPercent: z.int().check(z.nonnegative()),
    silverSeconds: z.number(),
  }),
);

const setting = z.object({
  id: z.nullable(z.string()),
  scenery: z.enum(SCENERIES),
  goldSeconds: z.number(),
  terms: z.optional(terms),
});

const layout = z.object({
  taxi: point,
  driver: point,
  /** In the file's order. */
  placements: z.array(z.union([booking, z.extend(point, { kind: z.enum(['coin', 'invincibility']) })])),
  /** Start and end frames, the end excluded. They are in order, and none touches the next. */
  showers: z.array(z.tuple([z.int(), z.int()])),
});

/** With no layout, the route is made from the run's seed. */
export const routePlanSchema = z.extend(setting, { layout: z.nullable(layout) });

/** A route as plain data: the content of a level, which saves and replays hold. */
export type RoutePlan = z.infer<typeof routePlanSchema>;
export type Setting = z.infer<typeof setting>;
export type Terms = z.infer<typeof terms>;
export type Layout = z.infer<typeof layout>;
