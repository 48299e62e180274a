// Writes the name of each series where that series stands out, clear of the lines and of the other names.
import { mean, range, sort } from 'd3-array';
import { clamp } from '#charts/layout.ts';
import { textWidth } from '#charts/text.ts';
import { BOLD_PX } from './pane.ts';
import { roomIn, type Rect } from './room.ts';

/** In pixels, for equal spans from the plot's left edge. */
export interface Curve {
  text: string;
  tone: string;
  shape: 'area' | 'line';
  spanPx: number;
  edge: number[];
  /** What it stands out from: the lower edge of an area, or the curve that a line would otherwise follow. */
  base: number[];
}

interface Place extends Rect {
  isInside: boolean;
  worth: number;
}

const HEIGHT_PX = 15;
const OFF_EDGE_PX = 3;
/** A series is worth as much as it stands out, in pixels. Beyond `plain` the flatter place wins. */
const WORTH = { least: 5, plain: 30, crossing: -60, onAnArea: -28, below: -8, beside: -10 };

/** Null for a series that is nowhere plain enough for its name not to be taken for another's. */
export function placeCurveLabels(curves: Curve[], plot: Rect, taken: Rect[] = []): (Place | null)[] {
  const claim = roomIn(plot, taken);
  function under(values: number[], spanPx: number, { x, width }: Pick<Rect, 'x' | 'width'>): number[] {
    const [from, until] = [(x - plot.x) / spanPx - 0.5, (x + width - plot.x) / spanPx + 0.5];
    return values.slice(Math.max(0, Math.floor(from)), Math.ceil(until));
  }
  function hindrance(rect: Rect, own: Curve): number {
    return curves.reduce((worth, curve) => {
      const ys = under(curve.edge, curve.spanPx, rect);
      const [high, low] = [Math.min(...ys), Math.max(...ys)];
      if (high < rect.y + HEIGHT_PX && low > rect.y) return worth + WORTH.crossing;
      const isOnIt = curve.shape === 'area' && curve !== own && low <= rect.y;
      if (!isOnIt || Math.max(...under(curve.base, curve.spanPx, rect)) < rect.y) return worth;
      return worth + (own.shape === 'area' ? WORTH.crossing : WORTH.onAnArea);
    }, 0);
  }

  return curves.map((curve) => {
    const { text, shape, spanPx, edge, base } = curve;
    const width = textWidth(text, BOLD_PX) + 4;
    const apart = edge.map((y, at) => Math.min(WORTH.plain, Math.abs(y - (base[at] ?? y))));
    function place(x: number, y: number, worth: number, isInside = false): Place {
      const rect = { x, y, width, height: HEIGHT_PX };
      return { ...rect, isInside, worth: worth + hindrance(rect, curve) };
    }
    const places = range(edge.length).flatMap((at) => {
      const atX = plot.x + (at + 0.5) * spanPx;
      const x = clamp(atX - width / 2, plot.x + 4, plot.x + plot.width - width - 4);
      const [edges, bases, aparts] = [edge, base, apart].map((values) => under(values, spanPx, { x, width }));
      const [high, low, floor] = [Math.min(...edges!), Math.max(...edges!), Math.min(...bases!)];
      const worth = (mean(aparts!) ?? 0) - (low - high) / 10;
      const over = place(x, high - OFF_EDGE_PX - HEIGHT_PX, worth);
      if (shape === 'area')
        return floor - low < HEIGHT_PX + 2
          ? [over]
          : [place(x, (low + floor - HEIGHT_PX) / 2, worth + WORTH.plain, true)];
      const besideAPeak = [atX + 3 * spanPx, atX - 3 * spanPx - width].map((left) =>
        place(left, edge[at]! - HEIGHT_PX / 2, apart[at]! + WORTH.beside - (edge[at]! - plot.y) / plot.height),
      );
      return [over, place(x, low + OFF_EDGE_PX, worth + WORTH.below), ...besideAPeak];
    });
    return claim(
      sort(
        places.filter(({ worth }) => worth >= WORTH.least),
        ({ worth }) => -worth,
      ),
    );
  });
}
