/** How the mind weighs its choices. Costs and appeals are in pixels: how far out of its way each is worth flying. */
export const MIND = {
  planTicks: 12,
  foresightTicks: 70,
  /** What it may misjudge, at a skilled player's worst. */
  threatErrorPx: 3,
  aimErrorPx: 4,
  marginPx: 5,
  /** A fighter may swerve, so it is given this much more room for each tick that it is away. */
  swervePxPerTick: 0.22,
  dodgesPx: [5, 10, 16, 23, 32, 44, 60, 80],
  riskPx: 500,
  /** For each pixel nearer than `edgePx` to an end of the row, where there is only one way to dodge. */
  edgeCost: 0.5,
  edgePx: 24,
  turnBackPx: 3,
  appealPx: { lifeboat: 90, prize: 50, threat: 35, part: 30, perSidewaysSpeed: 20 },
  aimTolerancePx: 7,
  lowestMarkY: 240,
  fetchBelowY: 140,
  bombCluster: 9,
  /** From this risk, a bomb is worth spending to clear the air. */
  panicRisk: 0.8,
  elbowRoomPx: 30,
} as const;
