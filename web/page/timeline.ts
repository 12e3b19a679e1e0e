/**
 * A value, with the earlier and later values that Undo and Redo bring back. The nearest is last in
 * both lists.
 */
export interface Timeline<T> {
  past: T[];
  now: T;
  future: T[];
}

const STEPS_KEPT = 500;

export function advance<T>(line: Timeline<T>, next: T): void {
  line.past = [...line.past.slice(1 - STEPS_KEPT), line.now];
  line.now = next;
  line.future = [];
}

export function undo<T>(line: Timeline<T>): void {
  const earlier = line.past.pop();
  if (!earlier) return;
  line.future.push(line.now);
  line.now = earlier;
}

export function redo<T>(line: Timeline<T>): void {
  const later = line.future.pop();
  if (!later) return;
  line.past.push(line.now);
  line.now = later;
}
