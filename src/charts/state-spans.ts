/** A stretch of a lane on a timeline. */
export interface StateSpan {
  fromMs: number;
  untilMs: number;
  /** Shown if it fits. */
  text: string;
  /** The class that colours it. */
  tone: string;
  solid?: boolean;
}

const HEALTH_TONES = { healthy: 'muted', failing: 'failed', slow: 'late', silent: 'late' };

export function healthSpans(
  intervals: readonly { fromMs: number; untilMs: number; is: keyof typeof HEALTH_TONES }[],
): StateSpan[] {
  return intervals.map((interval) => ({ ...interval, text: interval.is, tone: HEALTH_TONES[interval.is] }));
}
