type Listener = (elapsedMs: number) => void;

/** After a stall, playback carries on from where it was and does not jump. */
const LONGEST_FRAME_MS = 100;

const listeners = new Set<Listener>();
let frame: number | undefined;

function schedule(previousMs?: number): void {
  frame = requestAnimationFrame((nowMs) => {
    schedule(nowMs);
    for (const listener of listeners) listener(Math.min(LONGEST_FRAME_MS, nowMs - (previousMs ?? nowMs)));
  });
}

/** The page's one animation clock. It runs only while someone listens. Returns how to stop listening. */
export function onEveryFrame(listener: Listener): () => void {
  listeners.add(listener);
  if (frame === undefined) schedule();
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    cancelAnimationFrame(frame!);
    frame = undefined;
  };
}
