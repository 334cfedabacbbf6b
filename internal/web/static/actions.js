// @ts-check
// Asks the server to do things, and shows its replies.

import { query, showGone, showPart, the } from "./live.js";

/** @typedef {{error?: string, notes?: string[], show?: string, bundle?: string, input?: string, answer?: string}} Reply */

const notice = the("#notice", HTMLElement);
const editor = the("#editor", HTMLDialogElement);
let noticeTimer = 0;

/**
 * Shows a reply's words. An error stays until it is clicked away.
 * @param {Reply} reply
 */
export function tell({ error, notes = [] }) {
  const millisecondsPerLetter = 60;
  clearTimeout(noticeTimer);
  notice.textContent = (error ? [error, ...notes] : notes).join("\n");
  notice.className = error ? "error" : "";
  notice.hidden = !notice.textContent;
  if (!error) {
    noticeTimer = setTimeout(() => (notice.hidden = true), 3000 + millisecondsPerLetter * notice.textContent.length);
  }
}

/**
 * @param {string} action
 * @param {Record<string, FormDataEntryValue>} fields
 * @returns {Promise<Reply>}
 */
async function post(action, fields) {
  try {
    const response = await fetch(`${action}?${query}`, { method: "POST", body: JSON.stringify(fields) });
    return await response.json();
  } catch (cause) {
    showGone(true);
    return { error: `Sente does not answer: ${cause}` };
  }
}

/**
 * What some forms do in place of just posting their fields.
 * @type {Record<string, (form: HTMLFormElement) => Promise<void>>}
 */
const submitters = { add: saveTest, spec: saveSpec, bundle: copyBundle };

/** @param {HTMLFormElement} form */
export async function submit(form) {
  const action = form.dataset.action ?? "";
  if (busy.has(form)) {
    return;
  }
  busy.add(form);
  try {
    await (submitters[action]?.(form) ?? post(action, fieldsOf(form)).then(tell));
  } finally {
    busy.delete(form);
  }
}

/** The forms that wait for a reply. @type {WeakSet<HTMLFormElement>} */
const busy = new WeakSet();

/** @param {HTMLFormElement} form */
const fieldsOf = (form) => Object.fromEntries(new FormData(form));

/** @param {DataTransfer} copied */
export async function paste(copied) {
  const [html, text] = [copied.getData("text/html"), copied.getData("text/plain")];
  document.body.ariaBusy = "true";
  const reply = await post("paste", { html, text, view: location.hash });
  tell(reply);
  if (reply.show) {
    location.assign(`?${new URLSearchParams({ problem: reply.show })}#statement`);
  }
  document.body.ariaBusy = String(Boolean(reply.show) && reply.show !== document.body.dataset.problem);
}

/** @param {string} name of the test, or "" for a new one */
export async function editTest(name) {
  const test = name ? await post("read", { name }) : {};
  if (test.error) {
    tell(test);
    return;
  }
  the("h2", HTMLElement, editor).textContent = name || "A new test";
  the(".error", HTMLElement, editor).hidden = true;
  the("[name=name]", HTMLInputElement, editor).value = name;
  the("[name=input]", HTMLTextAreaElement, editor).value = test.input ?? "";
  the("[name=answer]", HTMLTextAreaElement, editor).value = test.answer ?? "";
  editor.showModal();
}

/** @param {HTMLFormElement} form */
async function saveTest(form) {
  const reply = await post("add", fieldsOf(form));
  const error = the(".error", HTMLElement, form);
  error.textContent = reply.error ?? "";
  error.hidden = !reply.error;
  if (!reply.error) {
    editor.close();
    tell(reply);
  }
}

/**
 * Keeps the server's text out of a spec that is being edited, and makes the box as tall as the text.
 * @param {HTMLTextAreaElement} box
 */
export function editSpec(box) {
  box.form?.classList.add("edited");
  the("#spec .source pre", HTMLElement).textContent = `${box.value}\n`;
}

export function revertSpec() {
  the("#spec form", HTMLElement).classList.remove("edited");
  showPart("spec");
}

/** @param {HTMLFormElement} form */
async function saveSpec(form) {
  const box = the("textarea", HTMLTextAreaElement, form);
  const text = box.value;
  const reply = await post("spec", { text, earlier: box.defaultValue });
  tell(reply.error ? reply : { notes: ["saved", ...(reply.notes ?? [])] });
  if (!reply.error) {
    box.defaultValue = text;
    form.classList.toggle("edited", box.value !== text);
  }
}

/** @param {number} line from 1, or 0 for the end */
export function goToLine(line) {
  const box = the("#spec textarea", HTMLTextAreaElement);
  const lines = box.value.split("\n");
  const start = lines.slice(0, line ? line - 1 : undefined).reduce((sum, one) => sum + one.length + 1, 0);
  box.focus({ preventScroll: true });
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  const rows = the("#spec .source pre", HTMLElement).children;
  (rows[line - 1] ?? rows[rows.length - 1] ?? box).scrollIntoView({ block: "center" });
}

/** The clipboard is promised the bundle at once, since a browser lets only a key or a click write to it. */
async function copyBundle() {
  tell({ notes: ["bundling, and testing the bundle…"] });
  clearTimeout(noticeTimer);
  const made = post("bundle", {});
  const content = made.then(({ bundle }) => (bundle ? new Blob([bundle], { type: "text/plain" }) : Promise.reject()));
  content.catch(() => {}); // The reply says why there is none.
  let isCopied = true;
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
  } catch {
    isCopied = false;
  }
  const reply = await made;
  if (reply.bundle && isCopied) {
    reply.notes = [`copied the bundle, ${(await content).size.toLocaleString("en")} bytes`, ...(reply.notes ?? [])];
  } else if (reply.bundle) {
    const box = the("#bundle textarea", HTMLTextAreaElement);
    box.value = reply.bundle;
    the("#bundle", HTMLDialogElement).showModal();
    box.select();
  }
  tell(reply);
}
