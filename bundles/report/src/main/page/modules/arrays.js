// Array functions that work at any length; spreading a long array into Math.min overflows the stack.

export const createRange = (length) => Array.from({ length }, (_, index) => index);

export const listDistinct = (values) => [...new Set(values)];

export const computeSum = (values) => values.reduce((sum, value) => sum + value, 0);

/** Returns [minimum, maximum], which is [Infinity, -Infinity] for no values. */
export function computeExtent(values) {
  let [min, max] = [Infinity, -Infinity];
  for (const value of values) {
    if (value < min) min = value;
    if (value > max) max = value;
  }
  return [min, max];
}

/** Returns the first index below `length` that minimises `computeCost`, or -1 if no cost is finite. */
export function findMinIndex(length, computeCost) {
  let [minIndex, minCost] = [-1, Infinity];
  for (let index = 0; index < length; index++) {
    const cost = computeCost(index);
    if (cost < minCost) [minIndex, minCost] = [index, cost];
  }
  return minIndex;
}

/** Decodes base 64 as a little-endian typed array. */
export function decodeArray(base64, ArrayType) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new ArrayType(bytes.buffer);
}
