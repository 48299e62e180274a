import type { Listing } from '#contract/widget.ts';
import type { Params } from './params.ts';

export function resilience4jListings(p: Params): Listing[] {
  const settings = Object.entries({
    slidingWindowType: `${p.windowIn.toUpperCase()}_BASED`,
    slidingWindowSize: p.window,
    minimumNumberOfCalls: p.minimum,
    failureRateThreshold: p.threshold,
    slowCallDurationThreshold: `${Math.round(p.slowAfter)}ms`,
    slowCallRateThreshold: p.slowThreshold,
    waitDurationInOpenState: `${Math.round(p.wait)}ms`,
    permittedNumberOfCallsInHalfOpenState: p.trials,
  });
  const timeout =
    p.timeout === Infinity
      ? 'No timeout: a call that never ends is never counted.'
      : `Set the ${Math.round(p.timeout)} ms timeout on the client.`;
  const inJava = (value: string | number): string =>
    String(value)
      .replace(/(\d+)ms/, 'Duration.ofMillis($1)')
      .replace(/.*_BASED/, 'SlidingWindowType.$&')
      .replace(/^\d+\.\d+$/, '$&f');
  const note =
    'By default it judges nothing until 100 calls have ended, calls nothing slow under 60 s, and counts every exception as a failure.';
  return [
    {
      title: 'Resilience4j, Spring Boot',
      code: `# ${timeout}\nresilience4j.circuitbreaker:\n  instances:\n    payments:${settings.map(([name, value]) => `\n      ${name}: ${value}`).join('')}`,
      note,
    },
    {
      title: 'Resilience4j, Java',
      code: `// ${timeout}\nCircuitBreakerConfig.custom()${settings.map(([name, value]) => `\n    .${name}(${inJava(value)})`).join('')}\n    .build();`,
      note,
    },
  ];
}
