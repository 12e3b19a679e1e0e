// What the searches share: the four directions, and numbers that are the same in every run.

export const STEPS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [-1, 1],
];

let state;

export function seed(value) {
  state = value;
}

export function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}
