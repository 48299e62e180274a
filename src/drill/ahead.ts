import type { Card } from '#contract/card.ts';
import type { Drill } from '#lab/drill/play.ts';
import { runAhead } from '#run/build-time.ts';

/** What the build knows of a drill that nobody has played. */
export async function drillAhead(preset: string): Promise<{ keys: string; card: Card; brief: Drill['brief'] }> {
  const keys = `incident=${preset}&actions=&debrief=off`;
  const { opening, evaluation } = await runAhead(`drill#${keys}`);
  return { keys, card: opening.card, brief: (evaluation.a.result as Drill).brief };
}
