<script lang="ts">
  // The three states round a dial, 280 px by 210, with its hub at the origin.
  import { ease } from '#charts/layout.ts';
  import Ring from '#charts/Ring.svelte';
  import { formatDuration } from '#quantities/format.ts';
  import type { Moment } from './moment.ts';
  import type { Params } from './params.ts';

  const { params, now, timeMs, turned }: { params: Params; now: Moment; timeMs: number; turned: number } = $props();

  const STATES = [
    { state: 'closed', x: 0, y: -72, degrees: 0 },
    { state: 'open', x: 62, y: 36, degrees: 120 },
    { state: 'half-open', x: -62, y: 36, degrees: 240 },
  ];
  const ARROW = 'M36,-62.4A72,72 0 0 1 72,-2m-5,-6l5,6 4,-7';
  const degreesOf = (name: string): number => STATES.find(({ state }) => state === name)!.degrees;
  const from = $derived(degreesOf(now.previous));
  const to = $derived(now.state === 'closed' && from > 0 ? 360 : degreesOf(now.state));
  const leftMs = $derived(now.fromMs + params.wait - timeMs);
  const arrows = $derived([
    { from: 'closed', x: 70, y: -52, anchor: 'start', lines: [`${params.threshold}% fail`, 'or more'] },
    { from: 'half-open', x: -70, y: -52, anchor: 'end', lines: ['the trials', 'pass'] },
    { from: 'half-open', x: 0, y: 53, anchor: 'middle', lines: ['they fail'] },
  ]);
  const waitWords = $derived.by(() => {
    if (now.state !== 'open') return `a call comes after ${formatDuration(params.wait)}`;
    if (leftMs < 0) return 'the wait is over; the next call turns it';
    return `${formatDuration(leftMs < 1000 ? leftMs : Math.round(leftMs / 100) * 100)} left to wait`;
  });
</script>

{#each STATES as { state, x, y, degrees } (state)}
  {const isNow = $derived(state === now.state)}
  <path class={['line', !isNow && 'muted thin']} transform="rotate({degrees})" d={ARROW} />
  <circle class={isNow ? '' : 'box thin muted'} cx={x} cy={y} r="31" />
  {#each state.split(/(?<=-)/) as word, line (line)}
    {const baseline = $derived(y + (state === 'half-open' ? -2 + 13 * line : 4))}
    <text class={['strong', isNow ? 'inverse' : 'muted']} {x} y={baseline} text-anchor="middle">{word}</text>
  {/each}
{/each}
<path class={['line', now.state !== 'half-open' && 'muted thin']} d="M-26,38H25m-6,-4l6,4 -6,4" />
{#if now.state === 'open'}<Ring x={62} y={36} radius={34.5} share={leftMs / params.wait} tone="waiting" />{/if}
<path transform="rotate({ease(from, to, turned)})" d="M0,-37L6,0A6,6 0 0 1 -6,0z" />
{#each arrows as { from, x, y, anchor, lines }, index (index)}
  {#each lines as words, line (line)}
    <text class={from === now.state ? '' : 'muted'} {x} y={y + 15 * line} text-anchor={anchor}>{words}</text>
  {/each}
{/each}
<text class={now.state === 'open' ? 'waiting strong' : 'muted'} y="94" text-anchor="middle">{waitWords}</text>
