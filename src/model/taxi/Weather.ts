import type { Route } from './routes/Route';
import type { Surroundings } from './Surroundings';

export class Weather {
  isRaining: boolean;

  constructor(private readonly route: Route) {
    this.isRaining = route.rainsAt(0);
  }

  update(street: Pick<Surroundings, 'emit'>, frame: number): void {
    if (this.route.rainsAt(frame) === this.isRaining) return;
    this.isRaining = !this.isRaining;
    street.emit({ type: 'weatherChanged', isRaining: this.isRaining });
  }
}
