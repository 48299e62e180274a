<script lang="ts">
  // The checklist. Under each step, what it changes on this day. The seventh is the verdict, so it cannot be ticked.
  import Mark from '#charts/Mark.svelte';
  import Tap from '#charts/Tap.svelte';
  import { formatDuration } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Step } from './checklist.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';

  type Props = Pick<ViewProps<Params, Result>, 'params' | 'result' | 'width' | 'set'> & { rowPx: number };
  const { params, result, width, set, rowPx }: Props = $props();

  const TITLES: [Step, string][] = [
    ['sli', 'Count late answers as bad'],
    ['alerts', 'Alert on burn rate'],
    ['timeouts', 'Timeouts and deadlines'],
    ['retries', 'Retry at one layer'],
    ['queues', 'Bound the queues'],
    ['proxy', 'Limit calls in the proxy'],
  ];
  const verdict = $derived.by(() => {
    if (result.recoveryMs === null) return `failed: ${result.ending === 'down' ? 'it stays down' : 'not back in time'}`;
    return result.passes ? 'passed: it gets up by itself' : `too slow: down for ${formatDuration(result.recoveryMs)}`;
  });
  const middle = $derived(rowPx / 2);
</script>

{#each TITLES as [step, title], index (step)}
  {const effect = $derived(result.effects[index])}
  <g transform="translate(0,{index * rowPx})">
    <Tap
      x={0}
      y={1}
      {width}
      height={rowPx - 2}
      label={title}
      pressed={params[step]}
      ontap={() => set({ [step]: !params[step] })}
    >
      <rect class={params[step] ? '' : 'box'} x="6" y={middle - 10} width="20" height="20" rx="5" />
      {#if params[step]}<path class="line inverse" d="M11,{middle}l4,4 6,-8" />{/if}
      <text class="strong" x="36" y={middle - 3}>{index + 1}. {title}</text>
    </Tap>
    <text class={effect?.matters ? 'ink' : 'muted'} x="36" y={middle + 13} pointer-events="none">
      {effect?.text ?? '…'}
    </text>
    <path class="grid" d="M0,{rowPx}H{width}" />
  </g>
{/each}
<g class={result.passes ? 'served' : 'failed'} transform="translate(0,{TITLES.length * rowPx})">
  <rect class="soft" y="4" {width} height={rowPx - 2} rx="6" />
  <Mark kind={result.passes ? 'served' : 'failed'} x={16} y={middle + 3} radius={7} />
  <text class="strong ink" x="36" y={middle}>7. The recovery test</text>
  <text class="strong" x="36" y={middle + 16}>{verdict}</text>
</g>
