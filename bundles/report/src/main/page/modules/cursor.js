// Inspects a chart with the pointer or the keyboard.
import { createElement } from "report/dom.js";

const MIN_DRAG_PIXELS = 8;
const MAX_TOOLTIP_LINES = 25;

function computeKeyTarget(key, index, stopCount) {
  const pageSize = Math.ceil(stopCount / 20);
  const steps = {
    ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, PageDown: pageSize, PageUp: -pageSize, End: Infinity, Home: -Infinity,
  };
  return key in steps ? Math.min(stopCount - 1, Math.max(0, index + steps[key])) : undefined;
}

/** Adds a tooltip to `container`, and returns a function that connects it to each new drawing. */
export function attachCursor(container) {
  const highlight = createElement("div", { className: "highlight", hidden: true });
  const tooltip = createElement("div", { className: "tooltip", role: "status" });
  container.append(highlight, tooltip);
  let getCursor;
  let onZoom;
  let stopIndex = -1;
  let dragStart;

  function hideTooltip() {
    highlight.hidden = true;
    tooltip.replaceChildren();
  }

  function moveHighlight(box) {
    highlight.hidden = false;
    ["left", "top", "width", "height"].forEach((side) => { highlight.style[side] = `${box[side]}px`; });
  }

  function showStop(index) {
    if (index < 0 || index >= getCursor().stopCount) return;
    stopIndex = index;
    const { lines, box } = getCursor().describeStop(index);
    moveHighlight(dragStart ? { ...box, left: Math.min(box.left, dragStart.left), width: Math.abs(box.left - dragStart.left) } : box);
    const shown = lines.length > MAX_TOOLTIP_LINES ? [...lines.slice(0, MAX_TOOLTIP_LINES), `and ${lines.length - MAX_TOOLTIP_LINES} more`] : lines;
    tooltip.replaceChildren(...shown.map((line) => createElement("div", {}, line)));
    const left = box.left > container.clientWidth / 2 ? box.left - tooltip.offsetWidth - 10 : box.left + box.width + 10;
    tooltip.style.left = `${Math.max(0, Math.min(left, container.clientWidth - tooltip.offsetWidth))}px`;
    tooltip.style.top = `${box.top + 8}px`;
  }

  function locatePointer(event) {
    const bounds = container.getBoundingClientRect();
    const left = event.clientX - bounds.left;
    return { left, index: getCursor().findStop(left, event.clientY - bounds.top) };
  }

  container.onpointermove = (event) => showStop(locatePointer(event).index);
  container.onpointerdown = (event) => {
    dragStart = onZoom && locatePointer(event);
    showStop(locatePointer(event).index);
  };
  container.onpointerup = (event) => {
    const [start, end] = [dragStart, locatePointer(event)];
    dragStart = undefined;
    if (start && start.index !== end.index && Math.abs(end.left - start.left) >= MIN_DRAG_PIXELS) {
      onZoom([start.index, end.index].map(getCursor().getX).sort((a, b) => a - b));
    }
  };
  container.onpointerleave = () => {
    dragStart = undefined;
    hideTooltip();
  };
  container.onblur = hideTooltip;
  container.onkeydown = (event) => {
    if (event.key === "Escape") hideTooltip();
    const target = computeKeyTarget(event.key, stopIndex, getCursor().stopCount);
    if (target === undefined) return;
    event.preventDefault();
    showStop(target);
  };

  return (createCursor, zoomHandler) => {
    let cursor;
    getCursor = () => (cursor ??= createCursor());
    onZoom = zoomHandler;
    stopIndex = -1;
    hideTooltip();
  };
}
