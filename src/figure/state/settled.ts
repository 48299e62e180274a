// The one gate before anything leaves a figure: a copy, an export or a verdict.
import { Refusal } from '#sims/kernel/limits.ts';
import type { Evaluation } from '#run/evaluate.ts';
import { inputsKey, type FigureState } from './figure-state.svelte.ts';

const POLL_MS = 30;
export const CHANGED_MEANWHILE = 'The settings changed meanwhile. Press again.';

/** What has to happen before the figure has a result, as the end of a sentence; or null. */
export function obstacleOf(figure: FigureState): string | null {
  const field = figure.fields.refused;
  if (field) return `until “${field.label}” is put right`;
  if (figure.status !== 'refused') return null;
  return figure.missing.length > 0 ? 'until the file is given' : 'while the run is refused';
}

/** The evaluation of the setting as it stands now. Rejects if it changes meanwhile, or is refused: the reader is then taken to the message. */
export async function settled(figure: FigureState): Promise<Evaluation> {
  figure.fields.commit();
  const asked = inputsKey(figure.setting);
  while (figure.status === 'running' && !figure.fields.mistyped)
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  const obstacle = obstacleOf(figure);
  if (obstacle !== null) {
    void figure.fields.reveal();
    throw new Refusal(`There is no result ${obstacle}.`);
  }
  if (inputsKey(figure.setting) !== asked) throw new Refusal(CHANGED_MEANWHILE);
  return figure.evaluation!;
}

export function isSettled(figure: FigureState): Promise<boolean> {
  return settled(figure).then(
    () => true,
    () => false,
  );
}
