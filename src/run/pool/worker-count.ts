/** Each may hold a few hundred megabytes. */
const MOST_WORKERS = 4;

/** Two even on one core, so that both runs of a comparison are drawn as they advance. */
export const workerCount = (): number => Math.max(2, Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 0));
