import type { QueueName } from '../parts/server/queue.ts';

/** The rows of chapter 7's experiment, which the check against a real server repeats. */
export const SIX_ROWS: readonly { name: string; title: string; queue: QueueName; withRetries: boolean }[] = [
  { name: 'fifo', title: 'Oldest first', queue: 'fifo', withRetries: false },
  { name: 'fifo-retries', title: 'Oldest first', queue: 'fifo', withRetries: true },
  { name: 'deadline', title: 'Drop expired', queue: 'deadline', withRetries: false },
  { name: 'deadline-retries', title: 'Drop expired', queue: 'deadline', withRetries: true },
  { name: 'bounded', title: 'Bounded', queue: 'bounded', withRetries: true },
  { name: 'lifo', title: 'Newest first', queue: 'lifo', withRetries: true },
];
