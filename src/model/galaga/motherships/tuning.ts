// The motherships' numbers: their bodies, parts and attacks. Positions and sizes are in field pixels.

export const MOTHERSHIP = {
  everyStages: 5,
  startY: -44,
  y: 66,
  marginPx: 48,
  arriveTicks: 130,
  dyingTicks: 130,
  fierceAfterTicks: 5400,
  fierceRestTicks: 10,
  fierceShotSpeedFactor: 1.3,
  /** Each time that the same one comes back it has this much more of its first health. */
  healthGrowth: 0.4,
} as const;
/** `restTicks` is the pause between attacks in each phase. A short one leaves the last attack's shots to be dodged too. */
export const MOTHERSHIPS = {
  hive: {
    health: 75,
    points: 5000,
    hull: { width: 60, height: 36 },
    pxPerTick: 0.7,
    restTicks: { 1: 90, 2: 62, 3: 36 },
  },
  dreadnought: {
    health: 80,
    points: 8000,
    hull: { width: 92, height: 28 },
    pxPerTick: 0.7,
    restTicks: { 1: 50, 2: 25, 3: 15 },
  },
  oracle: {
    health: 60,
    points: 12_000,
    hull: { width: 32, height: 32 },
    pxPerTick: 2.2,
    restTicks: { 1: 80, 2: 45, 3: 20 },
  },
  crusher: {
    health: 90,
    points: 8000,
    hull: { width: 56, height: 30 },
    pxPerTick: 0.8,
    restTicks: { 1: 70, 2: 50, 3: 35 },
  },
  angler: {
    health: 70,
    points: 12_000,
    hull: { width: 56, height: 40 },
    pxPerTick: 1,
    restTicks: { 1: 70, 2: 50, 3: 30 },
  },
  firebird: {
    health: 85,
    points: 16_000,
    hull: { width: 28, height: 44 },
    pxPerTick: 1.8,
    restTicks: { 1: 60, 2: 45, 3: 30 },
  },
  serpent: {
    health: 50,
    points: 16_000,
    hull: { width: 28, height: 30 },
    pxPerTick: 0,
    restTicks: { 1: 75, 2: 55, 3: 40 },
  },
  queen: {
    health: 160,
    points: 40_000,
    hull: { width: 76, height: 56 },
    pxPerTick: 0.9,
    restTicks: { 1: 60, 2: 42, 3: 30 },
    fierceAfterTicks: 9000,
  },
} as const;
export const PARTS = {
  pod: { health: 9, points: 1000, hitRadiusPx: 10, regrowTicks: null },
  turret: { health: 9, points: 500, hitRadiusPx: 7, regrowTicks: null },
  shard: { health: 2, points: 0, hitRadiusPx: 5, regrowTicks: 480 },
  claw: { health: 16, points: 1000, hitRadiusPx: 12, regrowTicks: null },
  lure: { health: 2, points: 0, hitRadiusPx: 8, regrowTicks: 330 },
  wing: { health: 16, points: 1500, hitRadiusPx: 15, regrowTicks: null },
  coil: { health: 7, points: 400, hitRadiusPx: 8, regrowTicks: null },
  // Four of them are a third of the queen's health, so her first phase ends with the last.
  egg: { health: 20, points: 1500, hitRadiusPx: 10, regrowTicks: null },
} as const;
export const HIVE = {
  podOffsets: [
    { x: -29, y: 14 },
    { x: 29, y: 14 },
  ],
  mouthPx: 16,
  pacePx: 60,
  spitAnglesDegrees: [-36, -18, 0, 18, 36],
} as const;
export const DREADNOUGHT = {
  turretOffsets: [
    { x: -37, y: 12 },
    { x: -15, y: 14 },
    { x: 15, y: 14 },
    { x: 37, y: 12 },
  ],
  /** Each turret aims past the ship by this much of its own distance from the centre. */
  crossfire: 0.5,
  keelPx: 16,
  missileBaysPx: [-44, 44],
  barrageGapPx: 16,
  barrageOpeningPx: 32,
  /** The opening is never further from the ship than it can fly in time. */
  barrageReachPx: 80,
} as const;
export const ORACLE = {
  shards: 6,
  orbitPx: 32,
  orbitDegreesPerTick: 1.4,
  novaRays: 11,
  novaStepDegrees: 15,
  prismRays: 5,
  prismGapPx: 56,
  dartPx: 64,
} as const;
export const CRUSHER = {
  /** The claws swing between `open`, out to the sides, and `shut`, over the hull. */
  claw: { openPx: 44, shutPx: 13, y: 26, swingTicks: 240 },
  mouthPx: 14,
  hurlOffsetsPx: [-44, 0, 44],
  gravel: { rays: 9, gapPx: 26 },
  drillGapPx: 64,
} as const;

export const ANGLER = {
  lure: { swingPx: 30, y: 44, swingTicks: 260 },
  mouthPx: 14,
  bubbles: { rays: 7, gapPx: 36 },
  /** It lies in wait this far to one side of the ship. */
  lurkPx: 24,
} as const;

export const FIREBIRD = {
  wingOffsets: [
    { x: -32, y: -4 },
    { x: 32, y: -4 },
  ],
  beakPx: 22,
  glidePx: 64,
  /** From the beak and from each wing that is left. */
  feathers: { rays: 3, gapPx: 60 },
  emberOffsetsPx: [-66, 0, 66],
  pyre: { rays: 3, gapPx: 72 },
} as const;

/** It swims a figure of eight, with each coil `lagDegrees` behind the one before. */
export const SERPENT = {
  coils: 9,
  /** Its head is armoured while it has more than this many. */
  armouredAboveCoils: 4,
  reach: { x: 78, y: 30 },
  degreesPerTick: 0.9,
  lagDegrees: 11,
  neckDegrees: 4,
  scaleGapPx: 34,
  venom: { rays: 8, gapPx: 28 },
  fangGapPx: 44,
} as const;

export const QUEEN = {
  eggOffsets: [
    { x: -56, y: 16 },
    { x: -30, y: 36 },
    { x: 30, y: 36 },
    { x: 56, y: 16 },
  ],
  mouthPx: 26,
  pacePx: 40,
  decree: { rays: 5, gapPx: 60 },
  tears: { rays: 9, gapPx: 32 },
  wrath: { rays: 13, gapPx: 22 },
  emberOffsetsPx: [-76, 0, 76],
} as const;

/**
 * An attack is signalled, then lasts `ticks`, with a volley at its start and every `volleyTicks`.
 * A `volley` fires its `shot` down every lane, a `salvo` down those of the parts that are left, and a `sweep`
 * down one lane after another. A `brood` hatches a drone from each part.
 */
export const ATTACKS = {
  brood: { form: 'brood', signalTicks: 45, ticks: 60, volleyTicks: 20, widthPx: 16, pxPerTick: 0 },
  spit: {
    form: 'volley',
    shot: 'acid',
    signalTicks: 45,
    ticks: 42,
    volleyTicks: 14,
    widthPx: 6,
    pxPerTick: 2.1,
  },
  lunge: { form: 'lunge', signalTicks: 70, ticks: 130, volleyTicks: 130, widthPx: 80, pxPerTick: 0 },
  broadside: {
    form: 'salvo',
    shot: 'shell',
    signalTicks: 45,
    ticks: 36,
    volleyTicks: 12,
    widthPx: 5,
    pxPerTick: 2.8,
  },
  cannon: { form: 'laser', signalTicks: 52, ticks: 50, volleyTicks: 50, widthPx: 44, pxPerTick: 0 },
  barrage: {
    form: 'volley',
    shot: 'shell',
    signalTicks: 50,
    ticks: 48,
    volleyTicks: 16,
    widthPx: 5,
    pxPerTick: 2,
  },
  missiles: { form: 'missiles', signalTicks: 40, ticks: 48, volleyTicks: 24, widthPx: 6, pxPerTick: 0 },
  gaze: { form: 'laser', signalTicks: 48, ticks: 45, volleyTicks: 45, widthPx: 14, pxPerTick: 0 },
  nova: {
    form: 'volley',
    shot: 'spark',
    signalTicks: 45,
    ticks: 66,
    volleyTicks: 22,
    widthPx: 4,
    pxPerTick: 1.9,
  },
  prism: { form: 'laser', signalTicks: 65, ticks: 55, volleyTicks: 55, widthPx: 8, pxPerTick: 0 },
  hurl: {
    form: 'volley',
    shot: 'boulder',
    signalTicks: 40,
    ticks: 60,
    volleyTicks: 30,
    widthPx: 14,
    pxPerTick: 1.7,
  },
  gravel: {
    form: 'sweep',
    shot: 'shell',
    signalTicks: 40,
    ticks: 54,
    volleyTicks: 6,
    widthPx: 5,
    pxPerTick: 2.6,
  },
  drill: { form: 'laser', signalTicks: 55, ticks: 45, volleyTicks: 45, widthPx: 18, pxPerTick: 0 },
  bubbles: {
    form: 'volley',
    shot: 'bubble',
    signalTicks: 40,
    ticks: 60,
    volleyTicks: 30,
    widthPx: 7,
    pxPerTick: 1.5,
  },
  glare: { form: 'laser', signalTicks: 50, ticks: 40, volleyTicks: 40, widthPx: 26, pxPerTick: 0 },
  gulp: { form: 'lunge', signalTicks: 62, ticks: 90, volleyTicks: 90, widthPx: 58, pxPerTick: 0 },
  feathers: {
    form: 'volley',
    shot: 'shell',
    signalTicks: 42,
    ticks: 24,
    volleyTicks: 12,
    widthPx: 5,
    pxPerTick: 2.7,
  },
  embers: {
    form: 'volley',
    shot: 'ember',
    signalTicks: 40,
    ticks: 20,
    volleyTicks: 20,
    widthPx: 8,
    pxPerTick: 2.4,
  },
  pyre: { form: 'laser', signalTicks: 58, ticks: 45, volleyTicks: 45, widthPx: 20, pxPerTick: 0 },
  scales: {
    form: 'salvo',
    shot: 'spark',
    signalTicks: 42,
    ticks: 32,
    volleyTicks: 16,
    widthPx: 4,
    pxPerTick: 2.2,
  },
  venom: {
    form: 'sweep',
    shot: 'acid',
    signalTicks: 40,
    ticks: 56,
    volleyTicks: 7,
    widthPx: 6,
    pxPerTick: 2.5,
  },
  fangs: { form: 'laser', signalTicks: 52, ticks: 40, volleyTicks: 40, widthPx: 10, pxPerTick: 0 },
  decree: { form: 'laser', signalTicks: 58, ticks: 45, volleyTicks: 45, widthPx: 14, pxPerTick: 0 },
  tears: {
    form: 'volley',
    shot: 'bubble',
    signalTicks: 40,
    ticks: 48,
    volleyTicks: 24,
    widthPx: 7,
    pxPerTick: 1.9,
  },
  wrath: {
    form: 'sweep',
    shot: 'spark',
    signalTicks: 40,
    ticks: 65,
    volleyTicks: 5,
    widthPx: 4,
    pxPerTick: 2.8,
  },
} as const;

/** How far above the ship's row a lunging mothership's centre stops. */
export const LUNGE_SHORT_PX = HIVE.mouthPx;
