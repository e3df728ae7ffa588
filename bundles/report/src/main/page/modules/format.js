// Numbers and values as text.

/** Formats a number with at most `digitCount` significant digits. */
export function formatNumber(value, digitCount = 6) {
  const rounded = Number(Number(value).toPrecision(digitCount));
  const magnitude = Math.abs(rounded);
  const needsExponent = magnitude > 0 && (magnitude < 1e-3 || magnitude >= 1e7);
  return needsExponent ? rounded.toExponential().replace("e+", "e") : String(rounded);
}

export const formatPercent = (fraction) => `${(100 * fraction).toFixed(2)}%`;

export const formatSlope = (slope) => slope.toFixed(2).replace("-0.00", "0.00");

export const formatValue = (value) => (typeof value === "object" ? JSON.stringify(value) : String(value));

export const formatCount = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
