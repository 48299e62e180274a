import { HOUR_MS } from '#sims/math/time.ts';
import { KeyStore } from '#sims/parts/server/key-store.ts';
import type { Params } from './params.ts';

/** One line of the sequence diagram: a message, or something that happens at one end. */
export interface Step {
  at: 'request' | 'response' | 'shop' | 'payments';
  kind: 'served' | 'waiting' | 'retry' | 'late' | 'failed' | 'refused';
  text: string;
  lost?: boolean;
  chargedPounds?: number;
  /** What payments now holds for the latest key. */
  stored?: string;
}

export interface Result {
  steps: Step[];
  charges: number[];
  /** The last answer that the backend received. */
  status: number | null;
}

export function converse({ fault, key: keying, again }: Params): Result {
  const result: Result = { steps: [], charges: [], status: null };
  const store = new KeyStore();
  const add = (at: Step['at'], kind: Step['kind'], text: string, more?: Partial<Step>): void => {
    result.steps.push({ at, kind, text, ...more });
  };
  const answer = (status: number, text: string): void => {
    result.status = status;
    add('response', status === 200 ? 'served' : status === 500 ? 'failed' : 'refused', `${status} ${text}`);
  };
  const charge = (key: string, pounds: number, status: number): void => {
    if (key) store.finish(key, status);
    const kind = result.charges.push(pounds) > 1 ? 'failed' : 'served';
    add('payments', kind, `takes £${pounds}`, { chargedPounds: pounds, stored: key && `${key}: ${status}` });
  };
  const send = (kind: Step['kind'], key: string, pounds: number, nowMs: number, lost = false) => {
    add('request', kind, `charge £${pounds}${key && `, key ${key}`}`, { lost });
    return key && !lost ? store.begin(key, `${pounds}`, nowMs) : 'run';
  };

  const firstKey = keying === 'none' ? '' : 'a7f3';
  let running = fault === 'slow';
  const finishFirst = (): void => {
    if (!running) return;
    running = false;
    charge(firstKey, 40, 200);
    add('response', 'late', '200 paid, too late');
  };

  send('waiting', firstKey, 40, 0, fault === 'request');
  if (running) add('payments', 'waiting', 'waits for the bank', { stored: firstKey && `${firstKey}: running` });
  else if (fault !== 'request') charge(firstKey, 40, fault === 'error' ? 500 : 200);

  if (fault === 'none') answer(200, 'paid');
  else if (fault === 'error') answer(500, 'error');
  else {
    if (fault === 'response') add('response', 'served', '200 paid', { lost: true });
    add('shop', 'late', 'times out');
  }

  if (fault !== 'none' && again !== 'never') {
    if (again === 'late') {
      finishFirst();
      add('shop', 'waiting', '25 hours pass', { stored: '' });
    }
    const key = keying === 'fresh' ? 'c912' : firstKey;
    const pounds = again === 'changed' ? 45 : 40;
    const retry = () => send('retry', key, pounds, again === 'late' ? 25 * HOUR_MS : 0);
    let verdict = retry();
    if (verdict === 'in-use') {
      answer(409, 'key in use');
      finishFirst();
      verdict = retry();
    }
    if (verdict === 'run') {
      finishFirst();
      charge(key, pounds, 200);
      answer(200, 'paid');
    } else if (typeof verdict === 'number') answer(verdict, `${verdict === 200 ? 'paid' : 'error'}, replayed`);
    else answer(400, 'parameters differ');
  }
  finishFirst();
  return result;
}
