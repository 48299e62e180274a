<script lang="ts">
  // The whole run as the callers saw it, with every run and measurement that it is to be held against.
  // A series is named on its mark where that is plain, and otherwise in a key over the chart, while that has room.
  import { range } from 'd3-array';
  import { sumOf } from '#sims/record/buckets.ts';
  import Area from '#charts/Area.svelte';
  import { px } from '#charts/layout.ts';
  import Line from '#charts/Line.svelte';
  import { markPath } from '#charts/marks.ts';
  import { acrossRange, type Point } from '#charts/paths.ts';
  import { getPlot } from '#charts/plot.ts';
  import { textWidth } from '#charts/text.ts';
  import { formatCount } from '#quantities/format.ts';
  import { POINTS } from '../model/summary.ts';
  import { isEntryRow } from '../scenario/specs.ts';
  import { placeCurveLabels, type Curve } from './curve-labels.ts';
  import { ASSUMED_TIME } from './event-key.ts';
  import { layersOf } from './goodput-series.ts';
  import type { Run } from './pane.ts';
  import { roomIn, spaced, type Rect } from './room.ts';

  interface Props extends Run {
    /** Another run, to draw over this one. */
    over?: Run & { name: string };
    /** The line over the chart, and what is on that or the chart already. */
    head: Rect;
    taken: Rect[];
    /** Some event's time is assumed, and no other key says how that is drawn. */
    hasGuesses: boolean;
  }
  const { params, result, over, head, taken, hasGuesses }: Props = $props();

  const VISIBLE_SHARE = 0.02;
  const RING_GAP_PX = 11;
  const SWATCH_PX = 17;
  const KEY_GAP_PX = 10;
  const SWATCHES = { area: 'm0,-4h13v8h-13z', line: 'h13', ring: 'm4,0a2.6,2.6 0 1 1 0,.01z' };
  const STYLES = {
    served: { mark: 'served', inside: 'inverse' },
    late: { mark: 'hatched', inside: 'late halo' },
    refused: { mark: 'refused soft', inside: 'ink' },
    failed: { mark: 'line dashed failed', inside: '' },
    muted: { mark: 'line thin dashed muted', inside: '' },
  } as Record<string, { mark: string; inside: string } | undefined>;

  const plot = getPlot();
  const { x, y, left, right, top, bottom } = $derived(plot());
  const { callers, ensemble, unaided, untried, measured } = $derived(result);
  const { keptOut, overKeptOut, overLate, capacityPerS } = $derived(layersOf(result));
  const across = (values: number[], { duration } = params): Point[] =>
    acrossRange(values, [0, (duration * values.length) / POINTS]);
  const spanPxOf = ({ duration }: Run['params']): number => (x(duration) - left) / POINTS;

  const withRetries = $derived(
    result.calls.some(({ retries }, index) => isEntryRow(params.calls[index]!) && retries.some((perS) => perS > 0)),
  );
  const sentTone = $derived(withRetries ? 'retry' : 'waiting');
  const runCount = $derived(ensemble.endings.length);
  const rings = $derived.by(() => {
    const points = (measured?.goodput ?? []).flatMap((perS, at): Point[] =>
      perS === null ? [] : [[left + (at + 0.5) * spanPxOf(params), y(perS)]],
    );
    return spaced(points, ([atX]) => atX, RING_GAP_PX).map((point) => markPath('served', ...point, 2.6));
  });

  const curves = $derived.by(() => {
    if (result.reachedMs !== undefined) return [];
    const inPx = (values: number[]): number[] => values.map((perS) => y(perS));
    const level = (perS: number): number[] => callers.goodput.map(() => perS);
    const shows = (values: number[]): boolean => sumOf(values) > sumOf(callers.asked) * VISIBLE_SHARE;
    const curve = (
      shape: Curve['shape'],
      text: string,
      tone: string,
      edge: number[],
      base = callers.goodput,
      p = params,
    ): Curve => ({ shape, text, tone, spanPx: spanPxOf(p), edge: inPx(edge), base: inPx(base) });
    return [
      over && curve('line', over.name, 'ink', over.result.callers.goodput, callers.goodput, over.params),
      untried && curve('line', 'unchanged', 'ink', untried),
      curve('area', 'served in time', 'served', callers.goodput, level(0)),
      curve('line', withRetries ? 'sent, with retries' : 'sent', sentTone, callers.offered),
      unaided && curve('line', 'left alone', 'failed', unaided.goodput),
      shows(callers.wasted) && curve('area', 'too late', 'late', overLate, overKeptOut),
      shows(keptOut) && curve('area', result.blocked > 0 ? 'blocked' : 'held back', 'refused', overKeptOut),
      capacityPerS !== undefined && curve('line', 'capacity', 'muted', level(capacityPerS), overLate),
    ].filter((own): own is Curve => Boolean(own));
  });
  const places = $derived(
    placeCurveLabels(curves, { x: left, y: top, width: right - left, height: bottom - top }, taken),
  );

  const keys = $derived.by(() => {
    const unplaced = curves.filter((_, at) => !places[at]);
    const wanted = [
      ...(measured?.goodput ? [{ text: 'measured', mark: 'box thin', path: SWATCHES.ring }] : []),
      ...unplaced.map(({ text, tone, shape }) => ({
        text,
        mark: STYLES[tone]?.mark ?? `line ${tone}`,
        path: SWATCHES[shape],
      })),
      ...(hasGuesses ? [{ text: `grey or dashed bar: ${ASSUMED_TIME}`, mark: '', path: '' }] : []),
      ...(result.scale > 1 ? [{ text: `Simulated at 1 to ${formatCount(result.scale)}`, mark: '', path: '' }] : []),
      ...(runCount > 1 ? [{ text: `range of ${runCount} runs`, mark: 'soft', path: SWATCHES.area }] : []),
    ];
    const claim = roomIn(head, taken);
    return wanted.flatMap((key) => {
      const width = KEY_GAP_PX + SWATCH_PX + textWidth(key.text);
      const found = claim(range(right - width, head.x, -4).map((keyX) => ({ ...head, x: keyX, width })));
      return found ? [{ ...key, x: px(found.x + KEY_GAP_PX) }] : [];
    });
  });
</script>

<Area class="hatched" points={across(overLate)} over={across(overKeptOut)} />
<Area class="refused" opacity={0.3} points={across(overKeptOut)} over={across(callers.goodput)} />
<Area class="served" points={across(callers.goodput)} />
{#if runCount > 1}<Area class="soft" points={across(ensemble.high)} over={across(ensemble.low)} />{/if}
{#if capacityPerS !== undefined}
  <Line class="thin dashed muted" points={acrossRange([capacityPerS], [0, params.duration])} />
{/if}
<Line class={sentTone} points={across(callers.offered)} />
{#if unaided}
  <!-- Until somebody responds, it is the same run. -->
  {const parts = $derived(unaided.goodput.findIndex((perS, at) => perS !== callers.goodput[at]))}
  {const points = $derived(parts < 0 ? [] : across(unaided.goodput).slice(parts))}
  <Line class="thick inverse" opacity={0.85} {points} />
  <Line class="dashed failed" {points} />
{/if}
{#if untried}
  <Line class="thick inverse" points={across(untried)} />
  <Line points={across(untried)} />
{/if}
{#if over}
  {const points = $derived(across(over.result.callers.goodput, over.params))}
  <Line class="thick inverse" {points} />
  <Line {points} />
{/if}
{#if measured?.goodput}<path class="box thin" d={rings.join('')} />{/if}
{#each curves as { text, tone }, index (index)}
  {const place = $derived(places[index])}
  {#if place}
    <text
      class={[tone !== 'muted' && 'strong', place.isInside ? STYLES[tone]!.inside : `${tone} halo`]}
      x={px(place.x + place.width / 2)}
      y={px(place.y + 11.5)}
      text-anchor="middle"
    >
      {text}
    </text>
  {/if}
{/each}
{#each keys as { text, mark, path, x: keyX }, index (index)}
  {#if path}<path class={mark} d="M{keyX},{head.y + 7}{path}" />{/if}
  <text class="muted" x={keyX + SWATCH_PX} y={head.y + 11}>{text}</text>
{/each}
