// What the three processes say to each other. The server and the load generator run no other code of the book's.
import type { Experiment, Measured } from '#book/reality/recording.ts';

export interface ServerOrders extends Pick<Experiment, 'limit' | 'workers' | 'workMs' | 'seed'> {
  queue: string;
  /** The process ends itself after this long, whatever else happens. */
  lifeMs: number;
}

export interface ServerReport {
  /** Over all the work done: what was asked of the timer, and how long a worker was really held. */
  askedMs: number;
  heldMs: number;
}

export interface LoadOrders extends Omit<Experiment, 'workers' | 'workMs' | 'limit'> {
  port: number;
  lifeMs: number;
}

/** What the load generator can see by itself. */
export type LoadReport = Omit<Measured, 'workStretch'>;

export const LOOPBACK = '127.0.0.1';

/** Milliseconds since 1970. Both ends are on one machine, so they share a clock. */
export const DEADLINE_HEADER = 'x-deadline';
