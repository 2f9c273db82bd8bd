// Building pages. Text only ever goes in as text, so a name can never become markup.

export const byId = (id) => document.getElementById(id);

/** An element: `h("button.big", { onclick }, "DRAW")`. Empty children are left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  return dressed(document.createElement(tag), classes, attributes, children);
}

export function svg(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return dressed(element, classes, attributes, children);
}

/** Replace what an element holds. The keyboard stays on the control with the same `data-key`. */
export function fill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  element.replaceChildren(...present(children));
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

/** A row of buttons, one of them pressed. */
export function choices(labels, chosen, choose) {
  return labels.map((label) =>
    h(
      "button",
      {
        type: "button",
        "aria-pressed": String(label === chosen),
        "data-key": label,
        onclick: () => choose(label),
      },
      label,
    ),
  );
}

/** Lower an element's `--scale` until it need not scroll, and say whether that was enough. */
export function shrinkToFit(element) {
  return [1, 0.85, 0.7, 0.6, 0.5].some((scale) => {
    element.style.setProperty("--scale", scale);
    return element.scrollHeight <= element.clientHeight;
  });
}

function dressed(element, classes, attributes, children) {
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);
