// @ts-check
// Connects clicks, keys and pastes with what they do.

import { editSpec, editTest, goToLine, paste, revertSpec, submit, tell } from "./actions.js";
import { listen, showView, the } from "./live.js";
import { toggled } from "./morph.js";

/**
 * Returns the element around an event's target that matches, if there is one.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
const around = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

const typedInto = "textarea, input:not([type=checkbox]), select, dialog";

/**
 * Returns the element so many places from the current one, among those that match.
 * @param {string} selector
 * @param {Element | null | undefined} current
 * @param {number} step
 * @returns {HTMLElement | undefined}
 */
function neighbour(selector, current, step) {
  const all = [...document.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
  return all[Math.max(0, all.findIndex((element) => element === current) + step)];
}

const focusedTest = () => document.activeElement?.closest(".test");

/** @param {number} step */
const moveToTest = (step) => neighbour(".test summary", focusedTest()?.querySelector("summary"), step)?.focus();

/** @param {number} step */
const moveToProblem = (step) => neighbour(".problem", document.querySelector(".problem[aria-current]"), step)?.click();

/** The keys that stand for no one button. @type {Record<string, () => void>} */
const keys = {
  j: () => moveToTest(1),
  k: () => moveToTest(-1),
  "]": () => moveToProblem(1),
  "[": () => moveToProblem(-1),
  e: () => neighbour(".test:focus-within [data-edit]", null, 1)?.click(),
  Escape: () => tell({}),
};

/**
 * Returns what a key does, if anything.
 * @param {string} key
 * @returns {(() => void) | undefined}
 */
function actionOf(key) {
  const button = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!(button instanceof HTMLElement)) {
    return keys[key];
  }
  return () => {
    location.hash = button.closest(".view")?.id ?? location.hash;
    button.click();
  };
}

document.addEventListener("keydown", (event) => {
  const hasCommand = event.ctrlKey || event.metaKey;
  const action = actionOf(event.key);
  const form = around(event, "textarea")?.closest("form");
  if (hasCommand && form && (event.key === "Enter" || event.key === "s")) {
    event.preventDefault();
    form.requestSubmit();
  } else if (around(event, typedInto)) {
    if (event.key === "Escape" && !around(event, "dialog")) {
      around(event, typedInto)?.blur();
    }
  } else if (action && !hasCommand && !event.altKey) {
    event.preventDefault(); // The key would be typed into a box that it opens.
    action();
  }
});

document.addEventListener("click", (event) => {
  const details = around(event, "summary")?.parentElement;
  const edit = around(event, "[data-edit]")?.dataset.edit;
  const line = around(event, "[data-goto]")?.dataset.goto;
  if (details) {
    toggled.add(details);
  } else if (edit !== undefined) {
    editTest(edit);
  } else if (line !== undefined) {
    goToLine(Number(line));
  } else if (around(event, "[data-close]")) {
    the("dialog[open]", HTMLDialogElement).close();
  } else if (around(event, "#notice") && getSelection()?.isCollapsed) {
    tell({});
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target instanceof HTMLFormElement) {
    submit(event.target);
  }
});

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLSelectElement) {
    target.form?.requestSubmit();
  } else if (target instanceof HTMLTextAreaElement && target.closest("#spec")) {
    editSpec(target);
  }
});

document.addEventListener("paste", (event) => {
  if (event.clipboardData && !around(event, "textarea, input:not([type=checkbox]), dialog")) {
    event.preventDefault();
    paste(event.clipboardData);
  }
});

window.addEventListener("beforeunload", (event) => {
  if (document.querySelector(".edited")) {
    event.preventDefault();
  }
});

document.addEventListener("reset", revertSpec);
document.addEventListener("visibilitychange", listen);
window.addEventListener("hashchange", showView);
showView();
listen();
