// Elements and form controls. Users' text reaches the page only as text nodes.

export function createElement(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function createSvgElement(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.append(...children);
  return element;
}

export const createNote = (...children) => createElement("p", { className: "note" }, ...children);

export const createButton = (label, onclick) => createElement("button", { type: "button", onclick }, label);

/** Creates a button that toggles the boolean `state[key]`. */
export function createToggle(label, state, key, onChange) {
  const button = createButton(label, () => {
    state[key] = !state[key];
    button.ariaPressed = String(state[key]);
    onChange();
  });
  button.ariaPressed = String(state[key]);
  return button;
}

/** Creates a drop-down list that sets `state[key]` to one of `options`. */
export function createSelect(label, options, state, key, onChange = () => {}) {
  const select = createElement("select", { ariaLabel: label }, ...options.map((option) => new Option(option, option)));
  select.value = state[key];
  select.onchange = () => {
    state[key] = select.value;
    onChange();
  };
  return createElement("label", {}, `${label} `, select);
}

/** Appends a section, and returns the grid that holds its content. The style sheet hides it while that is empty. */
export function appendSection(title) {
  const grid = createElement("div", { className: "grid" });
  document.querySelector("main").append(createElement("section", {}, createElement("h2", {}, title), grid));
  return grid;
}

export const createFullRow = (...children) => createElement("div", { className: "full-row" }, ...children);
