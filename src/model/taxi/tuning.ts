// Every number of Night Taxi. The rules run in frames of 1/120 s, on a road whose y falls as the taxi drives up it.

export const FRAMES_PER_SECOND = 120;
export const FRAMES_PER_TICK = 2;

export const FIELD = { width: 1024, height: 768 } as const;

export const ROAD = {
  leftKerbX: 300,
  rightKerbX: 680,
  pavementWidthPx: 80,
  lanesX: [360, 480, 620],
  /** Where passengers stand and flags go on the routes that the game makes. */
  standsX: { left: 280, right: 700 },
} as const;

export const FULL_HEALTH = 100;
export const CAR_RADIUS_PX = 32;

export const TAXI = {
  damage: 100,
  sidewaysPxPerFrame: 1,
  forwardPxPerFrame: 5,
  minX: ROAD.leftKerbX + CAR_RADIUS_PX,
  maxX: ROAD.rightKerbX - CAR_RADIUS_PX,
  start: { x: 500, y: 600 },
} as const;

export const PERSON = { radiusPx: 10, pxPerFrame: 1, boardingPx: 10, followingGapPx: 28 } as const;

export const TRAFFIC = {
  damage: 50,
  minPxPerFrame: 2,
  maxPxPerFrame: 5,
  carOddsPerFrame: 0.005,
  enemyOddsPerFrame: 0.002,
  fireOddsPerFrame: 0.003,
  /** However it is knocked about, a car cannot touch someone on the kerb. */
  minX: TAXI.minX + PERSON.radiusPx,
  maxX: TAXI.maxX - PERSON.radiusPx,
  offScreenPx: 50,
  /** A car appears only this far from everything else. */
  clearancePx: 100,
  /** A car from behind is announced this long before it appears. */
  noticeFrames: 150,
  closeShavePx: 90,
} as const;

/** In the modes whose traffic changes lane. */
export const LANE_CHANGE = {
  oddsPerFrame: 0.0035,
  signalFrames: 80,
  pxPerFrame: 0.75,
  /** The new lane must be clear this far ahead and behind. */
  roomPx: 130,
} as const;

export const FIREBALL = { radiusPx: 10, damage: 20, pxPerFrame: 7 } as const;

export const COLLISION = {
  safeFrames: 200,
  partingFrames: 10,
  carPxPerFrame: 1,
  personPxPerFrame: 2,
} as const;

export const EFFECT_FRAMES = 20;

export const POWERS = { radiusPx: 20, coinFrames: 500, invincibilityFrames: 1000 } as const;

export const TRIP = {
  hailingPx: 100,
  flagRadiusPx: 80,
  centsPerPx: 10,
  centsByPriority: { 1: 5000, 2: 2000, 3: 1000 },
  penaltyCentsPerPx: 5,
} as const;

export const WRECK = {
  driverThrownPx: 50,
  passengerThrownPx: 100,
  newTaxiX: [360, 620],
  newTaxiScreenY: { min: 200, max: 400 },
} as const;

export const CAMERA = {
  /** A route's taxi keeps its own y as its place on screen, if that lies in this range. */
  placeY: { min: 300, max: 700 },
  /** A driver who walks past the new taxi gets this high on screen before the camera leaves it behind. */
  walkerTopY: 250,
  /** Passengers and the flag are marked from this far ahead of the taxi. */
  markerPx: 1500,
  farOffScreenPx: 500,
} as const;

export const SHIFT = { frames: 15_000, targetCents: 50_000, countdownSeconds: 10 } as const;

export const OVERTIME = {
  startFrames: 45 * FRAMES_PER_SECOND,
  firstBonusFrames: 12 * FRAMES_PER_SECOND,
  /** Each fare adds this share of what the last one did. */
  bonusKept: 0.94,
  /** In each such stretch the traffic grows by as much as there was at the start. */
  thickeningFrames: 60 * FRAMES_PER_SECOND,
} as const;

/** How the routes that are made from a seed are laid out. Ranges include both ends. */
export const GENERATOR = {
  firstPassengerY: 150,
  gapPx: { shift: [4300, 5100], overtime: [2000, 2900] },
  ridePx: [200, 440],
  priorities: [1, 2, 2, 2, 3, 3, 3, 3],
  crossingOdds: 0.25,
  umbrellaOdds: 0.6,
  coinOdds: 0.45,
  coinLeadPx: [1000, 1500],
  invincibilityOdds: 0.2,
  invincibilityLeadPx: [1550, 1900],
  /** One shower falls somewhere in each such stretch. */
  showerEveryFrames: 5000,
  showerFrames: [900, 1700],
} as const;

export const ROUTE_LIMITS = {
  rows: 100_000,
  megabytes: 16,
  largestNumber: 1_000_000_000,
  driverFromTaxiPx: 300,
} as const;

/** Seconds left for a gold medal, where the route names none. Silver takes half as many. */
export const USUAL_GOLD_SECONDS = 30;
