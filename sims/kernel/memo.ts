/** Gives the value kept for `key`, or else computes and keeps it. Keys are compared as JSON. */
export type Memo<Value> = (key: unknown, compute: () => Value) => Value;

/** Keeps the `size` values that were used most recently. */
export function memo<Value>(size = 1): Memo<Value> {
  const kept = new Map<string, Value>();
  return (key, compute) => {
    const name = JSON.stringify(key);
    const value = kept.get(name) ?? compute();
    kept.delete(name);
    kept.set(name, value);
    if (kept.size > size) kept.delete(kept.keys().next().value!);
    return value;
  };
}
