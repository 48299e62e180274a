<script lang="ts">
  import { sum } from 'd3-array';
  import Canvas from '#charts/Canvas.svelte';
  import Key from '#charts/Key.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import { boxPath } from '#charts/paths.ts';
  import { linearScale, mostOfRuns } from '#charts/scale.ts';
  import Segments from '#charts/Segments.svelte';
  import Tap from '#charts/Tap.svelte';
  import { formatCompact, formatDuration } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import Checkout from './Checkout.svelte';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';

  const { params, result, width, peer, set }: ViewProps<Params, Result> = $props();

  const ROW_PX = 82;
  const YEAR_S = 365 * 86_400;
  const ENDS = [
    { plan: 'fail', kind: 'refused', words: 'of errors' },
    { plan: 'pretend', kind: 'failed', words: 'of untrue pages' },
    { plan: 'fallback', kind: 'served', words: 'on a fallback' },
  ] as const;

  const narrow = $derived(isNarrow(width));
  const pageWidth = $derived(narrow ? width : Math.min(340, Math.max(280, width * 0.4)));
  const listWidth = $derived(narrow ? width - 2 : Math.min(400, width - pageWidth - 24));
  const listY = $derived(narrow ? 312 : 31);
  const yearY = $derived(listY + 5 * ROW_PX + (narrow ? 20 : 70));
  const most = mostOfRuns(() => [result, peer?.result]);
  const x = $derived(linearScale([0, most(({ shares }) => sum(ENDS, ({ plan }) => shares[plan]))], [0, width]));
</script>

<Canvas {width} height={yearY + 94} label="Five breakers with their fallbacks, and the checkout page that results">
  {#if !narrow}<text class="muted" y="12">Press a breaker to trip it, and choose its plan.</text>{/if}
  {#each result.steps as step, index (index)}
    {const { id, open, plan } = $derived(step)}
    {const y = $derived(listY + index * ROW_PX)}
    <Tap
      x={0}
      {y}
      width={listWidth}
      height={28}
      label="{step.name} breaker open"
      pressed={open}
      ontap={() => set({ [`${id}Open`]: !open })}
    >
      <text class="strong" x="2" y={y + 20}>{step.name}</text>
      <g transform="translate({listWidth - 110},{y + 18})">
        <path class="axis" d="M-44,0H0m30,0h14" />
        <path class="line thick" transform="rotate({open ? -32 : 0})" d="M0,0H30" />
        <circle class="knob" r="4" /><circle class="knob" cx="30" r="4" />
        <text class={open ? 'strong' : 'muted'} x="50" y="4">{open ? 'open' : 'closed'}</text>
      </g>
    </Tap>
    <Segments
      x={1}
      y={y + 30}
      width={listWidth}
      label="Without {step.name}"
      options={(['fail', 'fallback', 'pretend'] as const).map((kind) => [kind, step[kind].button])}
      value={plan}
      onpick={(kind) => set({ [id]: kind, [`${id}Open`]: true })}
    />
    <text class={plan === 'pretend' ? 'failed' : open ? '' : 'muted'} x="2" y={y + 74}>{step[plan].risk}</text>
    {#if !narrow}
      <path class={['axis', open && 'dashed']} d="M{listWidth + 6},{y + 44}H{width - pageWidth}" />
    {/if}
  {/each}
  <g transform="translate({width - pageWidth},0)">
    <Checkout {result} width={pageWidth} rowPx={narrow ? 46 : ROW_PX} />
  </g>
  <text class="strong" y={yearY}>The time each year when something is down</text>
  {#each ENDS as { plan, kind, words }, index (plan)}
    {const share = $derived(Math.max(0, result.shares[plan]))}
    {const seconds = $derived((share / 100) * YEAR_S)}
    {const before = $derived(sum(ENDS.slice(0, index), (end) => result.shares[end.plan]))}
    <path class={kind} d={boxPath(x(before), x(before + share), yearY + 9, yearY + 31)} />
    <Key
      {kind}
      x={0}
      y={yearY + 50 + index * 18}
      text="{formatDuration(seconds * 1000)} {words}: {formatCompact(Math.round(seconds * params.rate))} clicks"
    />
  {/each}
</Canvas>
