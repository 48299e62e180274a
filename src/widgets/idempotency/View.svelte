<script lang="ts">
  import { sum } from 'd3-array';
  import Canvas from '#charts/Canvas.svelte';
  import Key from '#charts/Key.svelte';
  import { clamp, ease, isNarrow, px } from '#charts/layout.ts';
  import Mark from '#charts/Mark.svelte';
  import type { MarkKind } from '#charts/marks.ts';
  import Tap from '#charts/Tap.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';

  const { params, result, timeMs, width, set }: ViewProps<Params, Result> = $props();

  const BOTTOM = 322;
  const LEFT = 42;
  const narrow = $derived(isNarrow(width));
  const slipWidth = $derived(narrow ? width - 2 : Math.min(270, width * 0.4));
  const right = $derived(narrow ? width - 44 : width - slipWidth - 84);
  const middle = $derived((LEFT + right) / 2);
  const rowHeight = $derived(Math.min(46, (BOTTOM - 36) / result.steps.length));
  const stepsDone = $derived(Math.floor(timeMs / 1000));
  const past = $derived(result.steps.slice(0, stepsDone));
  const charges = $derived(past.flatMap((step) => step.chargedPounds ?? []));
  const stored = $derived(past.findLast((step) => step.stored !== undefined)?.stored);
  const over = $derived(past.length === result.steps.length);
  const [toldKind, told] = $derived<[MarkKind, string]>(
    !over ? ['waiting', 'Nothing yet'] : result.status === 200 ? ['served', 'Paid'] : ['failed', 'Payment failed'],
  );
</script>

<Canvas
  {width}
  height={BOTTOM + (narrow ? 204 : 2)}
  label="Messages between backend and payments, and a card statement"
>
  {#each [LEFT, right] as x, end (end)}
    <path class="axis" d="M{x},28V{BOTTOM}" />
    <rect class="box" x={x - 41} y="1" width="82" height="27" rx="6" />
    <text class="strong" {x} y="19" text-anchor="middle">{end ? 'Payments' : 'Backend'}</text>
  {/each}

  {#each result.steps as { at, kind, text, lost }, index (index)}
    {const y = $derived(32 + (index + 0.8) * rowHeight)}
    {const done = $derived(clamp(timeMs / 1000 - index, 0, 1))}
    {const way = $derived(at === 'request' || at === 'shop' ? 1 : -1)}
    {const from = $derived(way > 0 ? LEFT : right)}
    <g class={kind} opacity={done > 0 ? 1 : 0}>
      {#if at === 'shop' || at === 'payments'}
        <Mark {kind} x={from} y={y - 6} radius={6} />
        <text class="strong" x={from + way * 13} y={y - 2} text-anchor={way > 0 ? 'start' : 'end'}>{text}</text>
      {:else}
        {const tip = $derived(px(ease(from, lost ? middle + way * 40 : LEFT + right - from, done)))}
        <path class={['line', way < 0 && 'dashed']} d="M{from},{y}H{tip}" />
        <text class="strong" x={middle} y={y - 8} text-anchor="middle">{text}</text>
        {#if done < 1}
          <Mark {kind} x={tip} {y} />
        {:else if lost}
          <Mark kind="failed" x={tip} y={y + 2} radius={6} />
          <text class="failed strong" x={tip + way * 26} y={y + 7} text-anchor="middle">lost</text>
        {:else}
          <path class="line" d="M{tip - way * 8},{y - 5}l{way * 8},5 {-way * 8},5" />
        {/if}
      {/if}
    </g>
    {#if (at === 'request' || at === 'response') && index === result.steps.findIndex((step) => step.at === at)}
      <Tap
        x={LEFT}
        y={y - 21}
        width={right - LEFT}
        height={30}
        label="Lose the {at}"
        pressed={params.fault === at}
        ontap={() => set({ fault: lost ? 'none' : at })}
      />
    {/if}
  {/each}

  <g transform="translate({width - slipWidth - 1},{narrow ? BOTTOM + 12 : 1})">
    <path class="band" d="M0,0H{slipWidth}V128{`l${-slipWidth / 40},6 ${-slipWidth / 40},-6`.repeat(20)}z" />
    <text class="strong" x="14" y="23">The customer’s statement</text>
    <path class="axis" d="M14,34H{slipWidth - 14}M14,90H{slipWidth - 14}" />
    {#each charges as pounds, index (index)}
      <g class={index ? 'failed' : 'served'} transform="translate(0,{55 + index * 22})">
        <Key kind={index ? 'failed' : 'served'} x={14} y={0} text={index ? 'The shop, again' : 'The shop'} />
        <text class="strong" x={slipWidth - 14} text-anchor="end">£{pounds}.00</text>
      </g>
    {/each}
    <text class="muted" x="14" y="114">Total</text>
    <text class={['huge strong', charges[1] && 'failed']} x={slipWidth - 14} y="117" text-anchor="end">
      £{sum(charges)}.00
    </text>
    <text class="muted" y={narrow ? 160 : 180}>The customer is told</text>
    <Key kind={toldKind} text={told} x={narrow ? 150 : 0} y={narrow ? 160 : 201} />
    <text class="muted" y={narrow ? 184 : 246}>Payments remembers</text>
    <text class={stored ? 'code strong' : ''} x={narrow ? 150 : 0} y={narrow ? 184 : 267}>{stored || 'no key'}</text>
  </g>
</Canvas>
