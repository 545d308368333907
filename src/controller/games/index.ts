import type { NonEmpty } from '../../model/core/NonEmpty';
import { cyberionBilling } from '../../model/cyberion/billing';
import { galagaBilling } from '../../model/galaga/billing';
import { ninjaBilling } from '../../model/ninja/billing';
import { taxiBilling } from '../../model/taxi/billing';
import { zombieBilling } from '../../model/zombie/billing';
import { cyberionMarquee } from '../../view/cyberion/marquee';
import { galagaMarquee } from '../../view/galaga/marquee';
import { ninjaMarquee } from '../../view/ninja/marquee';
import { taxiMarquee } from '../../view/taxi/marquee';
import { zombieMarquee } from '../../view/zombie/marquee';
import type { GameDefinition } from '../GameDefinition';
import type { GameListing } from '../services/GameLibrary';

/** The only place that names every game, in the order of the Main Menu. */
export const LISTINGS: NonEmpty<GameListing> = [
  { rules: galagaBilling, look: galagaMarquee, load: async () => (await import('./galaga')).galaga },
  { rules: zombieBilling, look: zombieMarquee, load: async () => (await import('./zombie')).zombie },
  { rules: taxiBilling, look: taxiMarquee, load: async () => (await import('./taxi')).taxi },
  { rules: ninjaBilling, look: ninjaMarquee, load: async () => (await import('./ninja')).ninja },
  { rules: cyberionBilling, look: cyberionMarquee, load: async () => (await import('./cyberion')).cyberion },
];

/** For tools and tests, which have no menu to show first. */
export function loadGames(): Promise<GameDefinition[]> {
  return Promise.all(LISTINGS.map((listing) => listing.load()));
}
