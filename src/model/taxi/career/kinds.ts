import type { STOCK_CAB, VEHICLES } from './tuning';

export type CabSpec = Readonly<typeof STOCK_CAB>;

export type Side = 'left' | 'right';

export type VehicleKind = keyof typeof VEHICLES;

/** All that the cab can hit. */
export type ObstacleKind = VehicleKind | 'chaser' | 'crosser' | 'works' | 'island';

export type PickupKind = 'cash' | 'fuel' | 'spanner';

export type Light = 'green' | 'amber' | 'red';

/** In `twoWay` the left half comes down the road. In `divided` both halves go up it, and traffic keeps to its own. */
export type RoadLayout = 'open' | 'twoWay' | 'divided';

/** What may lie in the middle of a block. */
export type FeatureKind = 'clear' | 'trail' | 'works' | 'crossing' | 'fork' | 'flood';

export type DistrictId = 'downtown' | 'oldTown' | 'market' | 'park' | 'harbour' | 'bridge' | 'airport';

export type PassengerKind =
  'commuter' | 'hurried' | 'nervous' | 'thrillSeeker' | 'tourist' | 'baker' | 'racer' | 'followed' | 'owner';

/** What a passenger can notice of the driving. */
export type Sensation = 'shave' | 'crash' | 'boost' | 'hardBraking' | 'kerbside' | 'redLight';

export type CareerEnding = 'paidOff' | 'repossessed' | 'practised' | 'ended';
