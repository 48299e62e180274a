// A scale that fits a value would slide away under the pointer that drags the value.
let isDragging = $state(false);

export function holdUntilRelease(): void {
  if (isDragging) return;
  isDragging = true;
  addEventListener('lostpointercapture', () => (isDragging = false), { once: true });
}

/** For `$derived.by`: follows a value, except while a `Handle` is being dragged. */
export function heldUnderDrag<Value>(follow: () => Value): () => Value {
  let value: Value | undefined;
  return () => (isDragging ? (value ??= follow()) : (value = follow()));
}
