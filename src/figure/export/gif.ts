// A run as a GIF, the one moving picture that every ticket and chat plays in place.
import { GIFEncoder, quantize } from 'gifenc';
import { frameIndexer, UNCHANGED } from './frame-indexer.ts';
import { imageOf } from './picture.ts';
import type { Sheet } from './sheet.ts';

export interface Watcher {
  report(fraction: number): void;
  signal: AbortSignal;
}

const FRAMES = 80;
const PLAY_MS = 10_000;
const LAST_FRAME_MS = 2000;
const MOST_BYTES = 4e6;
const MOST_PIXELS = 1.5e6;
/** The moments that the colours are taken from. */
const SAMPLED = [0, 0.25, 0.5, 0.75, 1];
const KEEP_LAST_FRAME = 1;
const WHITE = [255, 255, 255];

/** `frameAt` draws a moment, from 0 to 1. Rejects if the watcher's signal is aborted. */
export async function toGif(frameAt: (fraction: number) => Sheet, watcher: Watcher): Promise<Uint8Array<ArrayBuffer>> {
  const samples = SAMPLED.map(frameAt);
  const [fullWidth, fullHeight] = [samples[0]!.width, Math.max(...samples.map(({ height }) => height))];
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (fullWidth * fullHeight)));
  const [width, height] = [Math.round(fullWidth * scale), Math.round(fullHeight * scale)];
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.fillStyle = '#fff';

  async function pixelsOf(sheet: Sheet): Promise<Uint8ClampedArray> {
    const image = await imageOf(sheet);
    watcher.signal.throwIfAborted();
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0, sheet.width * scale, sheet.height * scale);
    return context.getImageData(0, 0, width, height).data;
  }

  const sampled = new Uint8ClampedArray(samples.length * width * height * 4);
  for (const [at, sheet] of samples.entries()) sampled.set(await pixelsOf(sheet), at * width * height * 4);
  // The paper must stay white, and not become the mean of the colours near it.
  const palette = [WHITE, ...quantize(sampled, UNCHANGED - 1)];
  const padded = Array.from({ length: UNCHANGED + 1 }, (_, at) => palette[at] ?? WHITE);

  const gif = GIFEncoder();
  const indexesOf = frameIndexer(palette);
  let stride = 1;
  for (let frame = 0; ; frame = Math.min(FRAMES, frame + stride)) {
    const pixels = new Uint32Array((await pixelsOf(frameAt(frame / FRAMES))).buffer);
    const bytesBefore = gif.bytesView().length;
    gif.writeFrame(indexesOf(pixels), width, height, {
      ...(frame > 0 ? { transparent: true, transparentIndex: UNCHANGED } : { palette: padded }),
      delay: frame === FRAMES ? LAST_FRAME_MS : (stride * PLAY_MS) / FRAMES,
      dispose: KEEP_LAST_FRAME,
    });
    watcher.report(frame / FRAMES);
    if (frame === FRAMES) break;
    // A busy picture gets fewer frames, so that the file stays small.
    const bytes = gif.bytesView().length;
    const framesLeft = Math.max(1, (MOST_BYTES - bytes) / (bytes - bytesBefore));
    if (frame > 0) stride = Math.max(1, Math.ceil((FRAMES - frame) / framesLeft));
  }
  gif.finish();
  return gif.bytes();
}
