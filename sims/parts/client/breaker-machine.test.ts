// The numbered sequences were observed on Resilience4j 2.4.0 with a controlled clock.
import { describe, expect, test } from 'vitest';
import { BreakerMachine } from './breaker-machine.ts';

function setUp(rules = {}) {
  const machine = new BreakerMachine(rules);
  let nowMs = 0;
  const start = () => machine.permit(nowMs);
  function end(failed, durationMs = 0) {
    machine.record(failed, durationMs, nowMs);
    return machine.state;
  }
  function calls(count, failed, durationMs) {
    for (let call = 0; call < count; call++) {
      expect(start()).toBe(true);
      end(failed, durationMs);
    }
    return machine.state;
  }
  return {
    machine,
    start,
    end,
    fail: (count) => calls(count, true),
    succeed: (count, durationMs) => calls(count, false, durationMs),
    wait: (ms) => (nowMs += ms),
  };
}

describe('Resilience4j’s sequences', () => {
  test('1: a success can open it, by completing the minimum', () => {
    const { fail, succeed, start } = setUp();
    expect([fail(99), succeed(1), start()]).toEqual(['closed', 'open', false]);
  });

  test('2: it opens at exactly the threshold', () => {
    const { fail, succeed } = setUp();
    expect([succeed(100), fail(49), fail(1)]).toEqual(['closed', 'closed', 'open']);
  });

  test('3: only a call strictly after the wait makes it half-open', () => {
    const { machine, fail, succeed, start, wait } = setUp();
    expect(fail(100)).toBe('open');
    wait(60_000);
    expect(start()).toBe(false);
    wait(1);
    expect([machine.state, succeed(1)]).toEqual(['open', 'half-open']);

    const idle = setUp();
    idle.fail(100);
    idle.wait(600_000);
    expect(idle.machine.state).toBe('open');
  });

  test('4: trials are judged together, and closing starts an empty window', () => {
    const { fail, succeed, wait } = setUp();
    fail(100);
    wait(60_001);
    expect([fail(5), succeed(4), succeed(1)]).toEqual(['half-open', 'half-open', 'open']);
    wait(60_001);
    expect([fail(4), succeed(6), fail(99), fail(1)]).toEqual(['half-open', 'closed', 'closed', 'open']);
  });

  test('5: trials that hang keep it half-open and refusing', () => {
    const { machine, fail, start, end, wait } = setUp();
    fail(100);
    wait(60_001);
    expect(Array.from({ length: 11 }, start)).toEqual([...Array(10).fill(true), false]);
    wait(3_600_000);
    expect([start(), machine.state]).toEqual([false, 'half-open']);
    expect(Array.from({ length: 10 }, () => end(false))).toEqual([...Array(9).fill('half-open'), 'closed']);
  });

  test('6: slow means strictly longer than the threshold', () => {
    const { succeed } = setUp({ windowSize: 4, slowMs: 100, slowPercent: 50 });
    expect([succeed(4, 100), succeed(1, 101), succeed(1, 101)]).toEqual(['closed', 'closed', 'open']);
  });

  test('7: old calls that fail during the trials count as trials', () => {
    const { machine, fail, start, end, wait } = setUp({ windowSize: 4, trials: 2, waitMs: 1000 });
    expect([start(), start(), fail(4)]).toEqual([true, true, 'open']);
    wait(1001);
    expect([start(), machine.state, end(true), end(true)]).toEqual([true, 'half-open', 'half-open', 'open']);
  });

  test('8: a minimum below the number of trials decides early', () => {
    const { fail, succeed, wait } = setUp({ windowSize: 10, minimumCalls: 3 });
    expect(fail(3)).toBe('open');
    wait(60_001);
    expect(succeed(3)).toBe('closed');
  });

  test('9: calls of 59 s never open it', () => {
    expect(setUp().succeed(200, 59_000)).toBe('closed');
  });
});

test('a window of seconds forgets whole seconds, and does not cap the minimum', () => {
  const { machine, fail, wait } = setUp({ windowKind: 'time', windowSize: 2, minimumCalls: 5 });
  expect(fail(3)).toBe('closed');
  wait(1999);
  expect([fail(1), machine.window.calls]).toEqual(['closed', 4]);
  wait(1);
  expect([fail(1), machine.window.calls]).toEqual(['closed', 2]);
  wait(1e9);
  expect([fail(4), fail(1)]).toEqual(['closed', 'open']);
});
