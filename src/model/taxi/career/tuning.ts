// The numbers of Career. It runs in ticks and in the screen's own pixels. A speed is up the road, along which y falls.

export const PX_PER_METRE = 5;

export const ROAD = {
  leftKerbX: 150,
  rightKerbX: 340,
  middleX: 245,
  lanesX: [174, 221, 269, 316],
  /** Each block begins with a stand at both kerbs, and may have something in its middle. */
  blockPx: 640,
  /** Blocks are laid out, and their fares signposted, this far ahead of the cab. */
  signedPx: 1400,
  /** Traffic comes and goes here, out of sight. */
  aheadPx: 470,
  behindPx: 220,
} as const;

/** How far from the cab the screen shows the road at any speed, and how far its markers reach. */
export const SIGHT = { aheadPx: 280, behindPx: 70, markedPx: 440 } as const;

export const CAB = {
  width: 22,
  length: 32,
  minX: ROAD.leftKerbX + 13,
  maxX: ROAD.rightKerbX - 13,
  start: { x: 269, y: 0 },
  /** The share of its acceleration that it has at each end of its range. */
  pull: { atRest: 1.3, flatOut: 0.4 },
  coastingLoss: 0.03,
  /** What it sheds each tick when faster than it can keep up, after a boost or in water. */
  overspeedLoss: 0.06,
  boostGain: 0.22,
  /** Sideways speed gained or lost in a tick, as a share of the most. */
  steeringBite: 0.2,
  /** The share of its steering that it has at rest, and the speed from which it has all. */
  steeringAtRest: 0.4,
  fullSteeringSpeed: 2.5,
  /** The brake must be held at rest this long, so that a stop does not run on into reverse. */
  reverseAfterTicks: 10,
  reverseSpeed: 1.6,
  reversePx: 170,
  /** An empty tank must gain this much before it lights again. */
  leastBoostTicks: 12,
} as const;

/** A cab as it leaves the works. Each garage part adds to one or two of these. */
export const STOCK_CAB = {
  topSpeed: 4.5,
  acceleration: 0.1,
  braking: 0.17,
  steering: 3,
  boostSpeed: 2.3,
  tankTicks: 110,
  /** Boost gained on each tick of driving. */
  trickleTicks: 0,
  shaveRefillTicks: 20,
  /** A pass with less daylight than this is a close shave. */
  shavePx: 13,
  body: 5,
  /** 1 if a boosting cab throws cars aside unharmed. */
  ram: 0,
  /** 1 if water has no hold on it. */
  wading: 0,
  /** The share of a combo that outlives a crash. */
  comboKept: 0,
  fareShare: 1,
  tipShare: 1,
  patienceShare: 1,
  /** Multiplies both the room for a neat stop and what it pays. */
  neatShare: 1,
};

export const WATER = { grip: 0.35, topSpeed: 2.4, rainGrip: 0.8 } as const;

export const CRASH = {
  /** A gentler touch is only a nudge. */
  leastImpact: 1.3,
  /** One this hard takes two from the body. */
  heavyImpact: 6,
  /** How much of the speed at which two pass each other counts in a blow from the side. */
  sideswipeShare: 0.35,
  speedKept: 0.25,
  bouncePx: 2,
  safeTicks: 80,
  towTicks: 240,
  towCents: 1500,
} as const;

export const SHAVE = {
  leastSpeed: 2.6,
  leastPassingSpeed: 0.8,
  /** So close that it counts twice. */
  hairPx: 4,
  /** Tips are multiplied by one more for each so many of the combo. */
  comboPerStep: 5,
  topMultiplier: 5,
} as const;

export const BAY = {
  /** From its middle to either end. */
  reachPx: 52,
  /** How far from the kerb a cab may stop. */
  depthPx: 22,
  stopSpeed: 0.5,
  neatPx: 13,
  neatDepthPx: 7,
  doorTicks: 26,
} as const;

export const RIDE = {
  blocks: [5, 7],
  flagFallCents: 800,
  centsPerBlock: 400,
  /** The average speed that an ordinary passenger allows for, and the time added for pulling out and in. */
  expectedSpeed: 3.1,
  graceTicks: 200,
  neatCents: 500,
  neatBoostTicks: 40,
  /** After one missed stop the ride goes on to the next stand, for this share of the fare and with this much more time. */
  overshotShare: 0.6,
  overshotTicks: 120,
  /** Something that lasts, such as boosting, is felt once in this long. */
  feltEveryTicks: 20,
  /** Braking is hard above this speed, once it is more than a dab. */
  hardBrakingSpeed: 3,
  hardBrakingTicks: 5,
  kerbsidePx: 26,
  /** The odds that a stand has someone at both kerbs. */
  pairOdds: 0.45,
} as const;

export const VEHICLES = {
  saloon: { width: 24, length: 30, speed: [1.7, 2.4], strayPx: 5, isHeavy: false },
  van: { width: 24, length: 33, speed: [1.5, 2], strayPx: 4, isHeavy: false },
  bike: { width: 9, length: 20, speed: [2, 2.7], strayPx: 15, isHeavy: false },
  bus: { width: 26, length: 70, speed: [1.3, 1.6], strayPx: 2, isHeavy: true },
  lorry: { width: 26, length: 62, speed: [1.3, 1.8], strayPx: 3, isHeavy: true },
} as const;

export const TRAFFIC = {
  /** The speed of the stream as a whole, by which new vehicles are spaced. */
  flowSpeed: 1.9,
  /** Oncoming traffic is this much slower, and this much further apart. */
  oncomingSpeedShare: 0.7,
  oncomingGapShare: 3.4,
  /** It is this much thinner when it comes up behind a slow cab, so that there is a gap to pull out into. */
  overtakingGapShare: 1.6,
  acceleration: 0.035,
  braking: 0.13,
  followingPx: 14,
  /** A cab this near the middle of a lane holds all of it. */
  inLanePx: 20,
  /** Speed allowed for each pixel of room beyond that. */
  speedPerPx: 0.06,
  lookEveryTicks: 8,
  signalTicks: 48,
  sidewaysSpeed: 0.95,
  mergingRoomPx: 26,
  /** Nobody pulls out when the cab would be on them within this long. */
  cutInTicks: 26,
  /** Vehicles in neighbouring lanes with less road than this between them count as one obstacle. */
  wayThroughPx: 90,
  crawlingSpeed: 0.9,
  busHaltTicks: 130,
  busRunTicks: [200, 500],
  spinKept: 0.95,
} as const;

export const WORKS = { width: 38, length: [110, 220], bothKerbsOdds: 0.2, approachPx: 260 } as const;

export const CROSSING = {
  /** From its middle to either stop line. */
  reachPx: 64,
  laneOffsetPx: 22,
  ticks: { green: 230, amber: 80, red: 230 },
  carSpeed: 3.3,
  carEveryTicks: 50,
  /** Cars set off from this far to the side, and only early enough in the red to be across by its end. */
  fromMiddlePx: 290,
  lastCarTicks: 105,
} as const;

export const FORK = { width: 14, blocks: 2, noseClearPx: 200, prizes: 5 } as const;

export const FLOOD = { width: [90, 140], length: [200, 320] } as const;

export const PICKUPS = { reachPx: 20, spacingPx: 46, trail: 4, cashCents: 100, fuelTicks: 22 } as const;

export const CHASER = {
  width: 24,
  length: 34,
  /** It draws level this far to one side. */
  besidePx: 44,
  topSpeed: 6.2,
  acceleration: 0.2,
  /** While it takes aim it is slow to answer, so braking or boosting throws it off. */
  aimingAcceleration: 0.035,
  steering: 2.8,
  /** It leaves a cab alone that is slower than this. */
  preySpeed: 2.6,
  aimingSteering: 1.1,
  aimTicks: 48,
  lungeTicks: 15,
  lungeSpeed: 4,
  firstTicks: 90,
  everyTicks: 220,
  bountyCents: 400,
} as const;

export const CAREER = {
  retries: 2,
  countdownSeconds: 10,
  /** From the end of a night to the garage, and the longest that the ending is shown. */
  closingTicks: 170,
  endingTicks: 2400,
  shelf: 4,
  /** The mechanic has time for this many parts between two nights. */
  fittings: 2,
  /** Takings, as a share of the rent, for each star. */
  stars: [1, 1.3, 1.6],
} as const;

export const LAST_FARE = { blocks: 8, waitTicks: 1500 } as const;

export const DIFFICULTY = {
  easy: { rentShare: 0.55, gapShare: 1.25, patienceShare: 1.2, extraBody: 2 },
  normal: { rentShare: 1, gapShare: 1, patienceShare: 1, extraBody: 0 },
  hard: { rentShare: 1.15, gapShare: 0.85, patienceShare: 0.95, extraBody: -1 },
} as const;
