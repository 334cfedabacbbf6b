// @ts-check
// Shows what the server sends.

import { morphChildren } from "./morph.js";

/** @type {{render(tex: string, into: Element, options: object): void}} */
const temml = Reflect.get(window, "temml");

export const query = new URLSearchParams({ problem: document.body.dataset.problem ?? "" }).toString();

/** The latest HTML of each part, by its element's id. @type {Record<string, string>} */
const parts = {};

/** @type {EventSource | undefined} */
let events;

/**
 * Returns the first element that matches, which must be there.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function the(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) {
    throw new Error(`the page has no ${selector}`);
  }
  return found;
}

/** @param {string} id */
export function showPart(id) {
  const fresh = document.createElement("template");
  fresh.innerHTML = parts[id];
  morphChildren(the(`#${id}`, HTMLElement), fresh.content);
}

/** Shows the view that the address names. */
export function showView() {
  const views = [...document.querySelectorAll(".view")];
  const shown = views.find((view) => `#${view.id}` === location.hash) ?? views[0];
  for (const view of views) {
    view.toggleAttribute("hidden", view !== shown);
    document.querySelector(`#views [href="#${view.id}"]`)?.setAttribute("aria-current", String(view === shown));
  }
  for (const formula of shown.querySelectorAll("[data-tex]:not(.typeset)")) {
    typeset(formula);
  }
}

/** @param {Element} formula */
function typeset(formula) {
  const tex = formula.getAttribute("data-tex") ?? "";
  formula.classList.add("typeset");
  try {
    temml.render(tex, formula, { throwOnError: true, trust: false, maxSize: [20, 200] });
  } catch {
    formula.textContent = tex; // TeX can still be read.
  }
}

/** @param {boolean} isGone */
export function showGone(isGone) {
  the("#gone", HTMLElement).hidden = !isGone;
  document.body.classList.toggle("gone", isGone);
}

/** Listens while the page can be seen. A browser has only six connections for all its tabs. */
export function listen() {
  events?.close();
  if (document.hidden) {
    return;
  }
  events = new EventSource(`events?${query}`);
  events.addEventListener("error", () => showGone(true));
  events.addEventListener("message", (event) => {
    /** @type {Record<string, string>} */
    const changed = JSON.parse(event.data);
    const wasEmpty = !document.querySelector(".problem");
    Object.assign(parts, changed);
    Object.keys(changed).forEach(showPart);
    showGone(false);
    showView();
    const isPasting = document.body.ariaBusy === "true"; // Its reply says where to go.
    if (wasEmpty && !isPasting && document.querySelector(".problem")) {
      the(".problem", HTMLElement).click();
    }
  });
}
