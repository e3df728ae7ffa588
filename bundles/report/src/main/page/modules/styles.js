// Colours, dashes and markers.
import { createSvgElement } from "report/dom.js";

export const FONT_FAMILY = "Helvetica, Arial, sans-serif";

// Okabe and Ito's colours, which stay distinct in the common kinds of colour blindness, then Tol's.
export const LIGHT_THEME = {
  text: "#1c1e21", background: "#ffffff", gridLine: "#e8eaed", neutral: "#a9afb8",
  colours: ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#882255", "#999933", "#332288", "#44aa99", "#aa4499"],
};
const DARK_THEME = {
  text: "#e4e6ea", background: "#16181c", gridLine: "#2d3138", neutral: "#6b727d",
  colours: ["#3d9fe0", "#f07f2e", "#1fbf92", "#dd94bd", "#f0b429", "#9ad4f5", "#ffffff", "#d1558f", "#bdbd55", "#9486ee", "#6cd0bf", "#d070bf"],
};
export const COLOUR_COUNT = LIGHT_THEME.colours.length;

const DASHES = [[], [7, 3], [2, 2], [8, 3, 2, 3], [13, 4], [4, 4], [8, 2, 2, 2, 2, 2]];
const CIRCLE = "M-4 0A4 4 0 1 0 4 0A4 4 0 1 0 -4 0Z";
export const DIAMOND = "M0 -4L4 0L0 4L-4 0Z";
const MARKERS = [
  CIRCLE, "M-4 -4H4V4H-4Z", "M0 -4L4 4H-4Z", DIAMOND, "M0 4L4 -4H-4Z",
  "M-1.3 -4H1.3V-1.3H4V1.3H1.3V4H-1.3V1.3H-4V-1.3H-1.3Z", "M4 0L-4 4V-4Z", "M-4 0L4 4V-4Z",
];
// The fraction of the text colour (positive) or of the background (negative) in a learner's successive settings.
const SHADES = [0, 0.45, -0.4, 0.7, -0.2];

export const SWATCH_WIDTH = 30;
export const BOUND_DASH = [1, 3];

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

export const getScreenTheme = () => (darkScheme.matches ? DARK_THEME : LIGHT_THEME);

/** Returns the style of a learner. Its variants, such as the points of a sweep, keep its hue and marker. */
export function createStyle(index, variant = 0) {
  return {
    colourIndex: index % COLOUR_COUNT,
    shade: SHADES[variant % SHADES.length],
    dash: DASHES[(index + variant) % DASHES.length],
    marker: MARKERS[index % MARKERS.length],
  };
}

/** A style either names one of the theme's roles, such as "neutral", or indexes its colours. */
export function resolveColour({ role, colourIndex, shade }, theme) {
  if (role) return theme[role];
  const parseChannels = (colour) => colour.match(/\w\w/g).map((hex) => parseInt(hex, 16));
  const base = theme.colours[colourIndex];
  const isAchromatic = new Set(parseChannels(base)).size === 1;
  const target = parseChannels(shade > 0 && !isAchromatic ? theme.text : theme.background);
  const channels = parseChannels(base).map((value, i) => Math.round(value + Math.abs(shade) * (target[i] - value)));
  return `rgb(${channels.join(",")})`;
}

/** Creates a series' legend symbol, centred vertically on y = 0. */
export function createSwatch({ shape, style }, theme) {
  const colour = resolveColour(style, theme);
  const parts = [];
  if (shape === "area" || shape === "bar") {
    parts.push(createSvgElement("rect", { x: 6, y: -5, width: SWATCH_WIDTH - 12, height: 10, fill: colour }));
  } else if (style.marker) {
    parts.push(createSvgElement("path", { d: style.marker, transform: `translate(${SWATCH_WIDTH / 2})`, fill: colour }));
  }
  if (shape === "line") {
    const dash = style.dash.join(" ") || "none";
    parts.push(createSvgElement("path", { d: `M0 0H${SWATCH_WIDTH}`, stroke: colour, "stroke-width": 1.6, "stroke-dasharray": dash }));
  }
  return createSvgElement("g", {}, ...parts);
}

const measuringContext = document.createElement("canvas").getContext("2d");

export function measureText(text, fontSize) {
  measuringContext.font = `${fontSize}px ${FONT_FAMILY}`;
  return measuringContext.measureText(text).width;
}

/** Breaks text into lines of at most `maxWidth` pixels, at spaces where possible. */
export function wrapText(text, maxWidth, fontSize) {
  const lines = [""];
  for (const word of text.split(/(?<= )/)) {
    for (const part of measureText(word, fontSize) > maxWidth ? [...word] : [word]) {
      if (lines.at(-1) && measureText((lines.at(-1) + part).trimEnd(), fontSize) > maxWidth) lines.push("");
      lines[lines.length - 1] += part;
    }
  }
  return lines.map((line) => line.trimEnd());
}
