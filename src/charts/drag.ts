import type { SVGAttributes } from 'svelte/elements';

/** Where a pointer is on a canvas. Through the matrix, because slides enlarge the canvas. */
export function pointerOn(canvas: SVGSVGElement, { clientX, clientY }: PointerEvent): DOMPoint {
  return new DOMPoint(clientX, clientY).matrixTransform(canvas.getScreenCTM()!.inverse());
}

/** Pointer handlers that report the position on the canvas from press to release. */
export function dragging(onmove: (x: number, y: number) => void): SVGAttributes<SVGGraphicsElement> {
  function report(event: PointerEvent): void {
    const { x, y } = pointerOn((event.currentTarget as SVGGraphicsElement).ownerSVGElement!, event);
    onmove(x, y);
  }
  return {
    onpointerdown(event) {
      event.currentTarget.setPointerCapture(event.pointerId);
      // A finger may have come down only to scroll.
      if (event.pointerType !== 'touch') report(event);
    },
    onpointermove: (event) => event.currentTarget.hasPointerCapture(event.pointerId) && report(event),
    onpointerup: (event) => event.pointerType === 'touch' && report(event),
  };
}

/** How many steps a key asks for; 0 for any other key. */
export function stepsOfKey(key: string): number {
  return { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, PageUp: 10, PageDown: -10 }[key] ?? 0;
}
