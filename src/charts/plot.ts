import { createContext } from 'svelte';
import type { Scale } from './scale.ts';

/** The scales that marks draw on, and the edges of their box in pixels. */
export interface Plot {
  x: Scale;
  y: Scale;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export const [getPlot, setPlot] = createContext<() => Plot>();
