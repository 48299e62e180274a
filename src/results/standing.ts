// How a learner stands on one question, in the same words and signs on every page.

export const STANDINGS = {
  right: { sign: '✓', words: 'right first time', tone: 'served' },
  helped: { sign: '(✓)', words: 'right first time, with help', tone: 'waiting' },
  later: { sign: '✗✓', words: 'wrong, then right', tone: 'waiting' },
  helpedLater: { sign: '✗(✓)', words: 'wrong, then right, with help', tone: 'waiting' },
  wrong: { sign: '✗', words: 'wrong', tone: 'failed' },
  none: { sign: '–', words: 'not answered', tone: 'muted' },
};

type Standing = typeof STANDINGS.none;

export function standingOf(answer: { right: boolean; solved: boolean; helped: boolean } | null | undefined): Standing {
  if (!answer) return STANDINGS.none;
  if (answer.right) return answer.helped ? STANDINGS.helped : STANDINGS.right;
  if (!answer.solved) return STANDINGS.wrong;
  return answer.helped ? STANDINGS.helpedLater : STANDINGS.later;
}
