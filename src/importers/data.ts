// What the importers make. Only types, so that a widget can name them without loading a reader.
import type { FileReading } from './file-reading.ts';

/** Counts in equal steps. */
export interface Series {
  /** The start of the first step, since 1970. */
  startMs: number;
  stepMs: number;
  /** NaN where the file has no data; 0 where it says that there was no traffic. */
  requests: Float64Array;
  /** Null if the file says nothing of errors. */
  errors: Float64Array | null;
  /** False if the file holds only a ratio. Each step then counts as one request. */
  hasTraffic: boolean;
  /** The zone in which times are shown. */
  zone: { name: string; offsetMsAt(ms: number): number };
  reading: FileReading | null;
}

export interface Latencies {
  /** Ascending. */
  sortedMs: Float64Array;
  /** Calls that the recording tool gave up on, ascending. They are in `sortedMs` too, as lower bounds. */
  timedOutMs: Float64Array;
  reading: FileReading | null;
}
