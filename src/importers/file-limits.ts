import { Refusal } from '#sims/kernel/limits.ts';

export const MAX_FILE_BYTES = 100_000_000;
export const MAX_FILE_ROWS = 2_000_000;

export function tooLarge(name: string): Refusal {
  return new Refusal(`${name} is larger than the limit of 100 MB. Export a shorter time range or a coarser step.`);
}
