// For scripts that run the model without a bundler to define its layout.
import { modelLayout } from './modelLayout.mjs';

Object.assign(globalThis, { MODEL_LAYOUT: modelLayout() });
