import * as z from 'zod/mini';

const seatSchema = z.literal([0, 1]);

const phaseSchema = z.discriminatedUnion('name', [
  z.object({ name: z.literal('card'), ticks: z.int() }),
  z.object({ name: z.literal('playing') }),
  z.object({ name: z.literal('handover'), ticksLeft: z.int() }),
  z.object({ name: z.literal('over'), winner: z.nullable(seatSchema), wasEnded: z.boolean() }),
]);

/** Only while `playing` does a world move. `wasEnded` is by End Run. */
export type TurnPhase = Readonly<z.infer<typeof phaseSchema>>;

/** Whose turn it is, and how far it has got. */
export const turnStateSchema = z.object({ seat: seatSchema, phase: phaseSchema });

export type TurnState = Readonly<z.infer<typeof turnStateSchema>>;
