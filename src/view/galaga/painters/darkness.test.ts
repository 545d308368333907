import { expect, test } from 'vitest';
import { FIELD } from '../../../model/galaga/tuning';
import { depthsIn } from './darkness';

test('all that the rules say a light shows is lit, and nothing far beyond it', () => {
  const lights = [
    { x: 3, y: 5, radiusPx: 44 },
    { x: 200, y: 280, radiusPx: 76 },
    { x: 100, y: -200, radiusPx: 44 },
  ];
  const depths = depthsIn(lights);
  for (let y = 0; y < FIELD.height; y += 3) {
    for (let x = 0; x < FIELD.width; x += 3) {
      const inside = Math.max(
        ...lights.map((light) => light.radiusPx - Math.hypot(light.x - x, light.y - y)),
      );
      const depth = depths[(y >> 2) * (FIELD.width >> 2) + (x >> 2)];
      if (inside > 0) expect(depth).toBeGreaterThan(0);
      if (inside < -9) expect(depth).toBe(0);
    }
  }
});
