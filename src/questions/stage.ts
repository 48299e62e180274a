// Puts a live component in the place of a question's static stand-in.
import { flushSync, mount, type Component } from 'svelte';
import type { Answer } from './marking.ts';
import type { Question } from './question.ts';

function stage<Props extends Record<string, unknown>>(
  box: HTMLElement,
  component: Component<Props>,
  props: Props,
  focus?: string,
): void {
  const target = box.querySelector<HTMLElement>('.stage:not(.live)');
  if (!target) return;
  const hadFocus = target.contains(document.activeElement);
  target.replaceChildren();
  target.classList.add('live');
  mount(component, { target, props });
  flushSync();
  if (!hadFocus) return;
  if (!focus) target.tabIndex = -1;
  (focus ? target.querySelector<HTMLElement>(focus) : target)?.focus({ preventScroll: true });
}

export async function stageQuestion(
  box: HTMLElement,
  question: Question,
  earlier: Answer['answer'] | null,
  record: (made: Answer) => void,
): Promise<void> {
  if (question.kind === 'sketch') {
    const { default: Sketch } = await import('./Sketch.svelte');
    const oncommit = (answer: number[], right: boolean): void => record({ kind: 'sketch', answer, right });
    stage(box, Sketch, { question, made: earlier as number[] | null, oncommit }, '.pad');
  } else if (question.kind === 'challenge') {
    const { default: Challenge } = await import('./Challenge.svelte');
    const onverdict = (answer: string, right: boolean): void => record({ kind: 'challenge', answer, right });
    // No control takes the focus: the browser would hold it still, and the picture would arrive above the screen.
    stage(box, Challenge, { question, keys: (earlier as string | null) ?? '', onverdict });
  }
}

export async function stageResultCode(box: HTMLElement, ids: string[]): Promise<void> {
  const { default: ResultCode } = await import('#progress/ResultCode.svelte');
  stage(box, ResultCode, { scopes: [{ label: 'This page', ids }, { label: 'The whole book' }] }, 'input');
}
