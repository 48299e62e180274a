<script lang="ts">
  // The whole run as the callers saw it.
  import { firstPageMs } from '#sims/judge/objective.ts';
  import { sumOf } from '#sims/record/buckets.ts';
  import { CALLERS } from '#sims/scenarios/system/description.ts';
  import Label from '#charts/Label.svelte';
  import { isNarrow, spread } from '#charts/layout.ts';
  import { loadTop } from '#charts/load-series.ts';
  import LoadAreas from '#charts/old/LoadAreas.svelte';
  import { acrossRange, areaPath, linePath } from '#charts/paths.ts';
  import { linearScale, rangeOf, type Scale } from '#charts/scale.ts';
  import { textWidth } from '#charts/text.ts';
  import XAxis from '#charts/old/XAxis.svelte';
  import YAxis from '#charts/old/YAxis.svelte';
  import type { Result } from '../model/model.ts';
  import type { Params } from '../scenario/params.ts';

  interface Props {
    params: Params;
    result: Result;
    other: Result | undefined;
    x: Scale;
    top: number;
    bottom: number;
    width: number;
  }
  const { params, result, other, x, top, bottom, width }: Props = $props();

  // `loadTop` adds this to a capacity, and other peaks need none.
  const ROOM_ABOVE_CAPACITY = 1.15;
  const VISIBLE_SHARE = 0.02;

  const [left, right] = $derived(rangeOf(x));
  const ownX = $derived(linearScale([0, params.duration], [left, x(params.duration)]));
  const runs = $derived(other ? [result, other] : [result]);
  // A system with capacity to spare would otherwise press its traffic flat.
  const shownCapacity = ({ capacityPerS, callers }: Result): number | undefined =>
    capacityPerS < 3 * Math.max(...callers.offered) ? capacityPerS : undefined;
  const y = $derived.by(() => {
    const peak = Math.max(
      ...runs.flatMap((run) => [
        shownCapacity(run) ?? 0,
        ...[...run.ensemble.high, ...(run.measured?.goodput ?? [])].map((perS) => (perS ?? 0) / ROOM_ABOVE_CAPACITY),
      ]),
    );
    return linearScale(
      [
        0,
        loadTop(
          runs.map((run) => run.callers),
          peak,
        ),
      ],
      [bottom, top],
    );
  });
  const capacityPerS = $derived(shownCapacity(result));
  const withRetries = $derived(
    result.calls.some(
      ({ retries }, index) => params.calls[index]!.from === CALLERS && retries.some((perS) => perS > 0),
    ),
  );
  const spreadPath = $derived.by(() => {
    const low = acrossRange(result.ensemble.low, rangeOf(ownX));
    return areaPath(
      acrossRange(result.ensemble.high, rangeOf(ownX)).map(([at, perS], index) => [at, y(low[index]![1]), y(perS)]),
    );
  });

  const measured = $derived(result.measured?.goodput ?? null);
  const measuredPath = $derived.by(() => {
    const points = acrossRange(
      (measured ?? []).map((perS) => perS ?? -1),
      rangeOf(ownX),
    );
    return linePath(points.map(([at, perS]) => (perS < 0 ? null : [at, y(perS)])));
  });
  const runCount = $derived(result.ensemble.endings.length);

  const labels = $derived.by(() => {
    const { offered, wasted, windows } = result.callers;
    const atEnd = windows.at(-1)!;
    const narrow = isNarrow(width);
    const all = [
      {
        text: withRetries && !narrow ? 'sent, with retries' : 'sent',
        tone: `strong ${withRetries ? 'retry' : 'waiting'}`,
        perS: atEnd.offered,
      },
      ...(capacityPerS === undefined ? [] : [{ text: 'capacity', tone: '', perS: capacityPerS }]),
      ...(sumOf(wasted) > sumOf(offered) * VISIBLE_SHARE
        ? [
            {
              text: narrow ? 'too late' : 'answered too late',
              tone: 'strong late',
              perS: atEnd.goodput + atEnd.wasted / 2,
            },
          ]
        : []),
      ...(measured
        ? [{ text: 'measured', tone: 'strong', perS: measured.findLast((perS) => perS !== null) ?? 0 }]
        : []),
      { text: narrow ? 'in time' : 'served in time', tone: 'strong served', perS: atEnd.goodput / 2 },
    ];
    const places = spread(
      all.map(({ perS }) => y(perS) + 4),
      15,
      top + 4,
      bottom,
    );
    return all.map((label, index) => ({ ...label, y: places[index]! }));
  });

  const moments = $derived.by(() => {
    const recoveredMs = result.hasAftermath && result.recoveryMs ? result.calmFromMs + result.recoveryMs : null;
    const wanted = [
      { text: 'page', atMs: firstPageMs(result.firesAtMs) },
      { text: 'recovered', atMs: recoveredMs },
    ].flatMap(({ text, atMs }) => (atMs === null ? [] : [{ text, at: x(atMs) }]));
    const places = spread(
      wanted.map(({ at }) => at),
      54,
      textWidth('requests/s') + 36,
      width - 32,
    );
    return wanted.map((moment, index) => ({ ...moment, x: places[index]! }));
  });
</script>

{#each params.events as { from, length }, index (index)}
  {const start = $derived(x(Math.min(from, params.duration)))}
  <rect
    class="band"
    x={start}
    y={top}
    width={x(Math.min(from + length, params.duration)) - start}
    height={bottom - top}
  />
{/each}
<YAxis scale={y} {left} {right} label="requests/s" />
<LoadAreas series={result.callers} x={ownX} {y} {capacityPerS} {withRetries} />
{#if runCount > 1}
  <path class="soft" d={spreadPath} />
  <!-- In a narrow margin, the key goes below the last tick's label. -->
  {const keyY = $derived(bottom + (isNarrow(width) ? 31 : 17))}
  <rect class="soft" x={width - textWidth(`${runCount} runs`) - 18} y={keyY - 8} width="13" height="9" />
  <text class="muted" x={width} y={keyY} text-anchor="end">{runCount} runs</text>
{/if}
{#if measured}
  <path class="line thick inverse" d={measuredPath} />
  <path class="line" d={measuredPath} />
{/if}
<XAxis scale={x} y={bottom} time />
{#each labels as label (label.text)}<text class={label.tone} x={right + 8} y={label.y}>{label.text}</text>{/each}
{#each moments as moment (moment.text)}
  <path class="leader dashed" d="M{moment.x},{top - 8}L{moment.at},{top}V{bottom}" />
  <Label text={moment.text} x={moment.x} y={top - 12} anchor="middle" />
{/each}
