// Turns an animation's frames into places in its palette.
import { applyPalette } from 'gifenc';

/** The last place in the palette means "as in the frame before". */
export const UNCHANGED = 255;

/** Give it each frame in turn. It looks only at the pixels that changed. */
export function frameIndexer(palette: number[][]): (pixels: Uint32Array) => Uint8Array {
  // gifenc lets near colours share the answer for the first that it meets, so asking twice would leave ghosts.
  const indexOf = new Map<number, number>();
  let before: Uint32Array | undefined;
  return (pixels) => {
    const places: number[] = [];
    for (let at = 0; at < pixels.length; at++) if (pixels[at] !== before?.[at]) places.push(at);
    const fresh = Uint32Array.from(new Set(places.map((at) => pixels[at]!))).filter((colour) => !indexOf.has(colour));
    applyPalette(new Uint8ClampedArray(fresh.buffer), palette).forEach((index, nth) => indexOf.set(fresh[nth]!, index));
    const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (const at of places) indexes[at] = indexOf.get(pixels[at]!)!;
    before = pixels;
    return indexes;
  };
}
