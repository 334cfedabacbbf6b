// @ts-check
// Brings the page up to date with the server's HTML, and keeps what the user has opened, focused or typed.

/** The details that the user has opened or closed, and that then stay so. @type {WeakSet<Element>} */
export const toggled = new WeakSet();

/**
 * Gives a node the children of another.
 * @param {Node} shown
 * @param {Node} fresh
 */
export function morphChildren(shown, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, i) => {
    const old = shown.childNodes[i];
    if (!old) {
      shown.appendChild(node);
    } else if (keyOf(old) === keyOf(node)) {
      morph(old, node);
    } else {
      old.replaceWith(node);
    }
  });
  while (shown.childNodes.length > wanted.length) {
    shown.lastChild?.remove();
  }
}

/**
 * Nodes with the same key are the same thing at two times.
 * @param {Node} node
 * @returns {string}
 */
function keyOf(node) {
  return node instanceof HTMLElement ? JSON.stringify([node.nodeName, node.dataset.name, node.dataset.tex]) : node.nodeName;
}

/**
 * @param {Node} shown
 * @param {Node} fresh
 */
function morph(shown, fresh) {
  if (!(shown instanceof HTMLElement && fresh instanceof HTMLElement)) {
    if (shown.nodeValue !== fresh.nodeValue) {
      shown.nodeValue = fresh.nodeValue;
    }
    return;
  }
  if (shown.dataset.tex || shown.classList.contains("edited")) {
    return;
  }
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === shown.getAttribute(name) || (name === "open" && toggled.has(shown))) {
      continue;
    }
    if (value === null) {
      shown.removeAttribute(name);
    } else {
      shown.setAttribute(name, value);
    }
  }
  morphChildren(shown, fresh);
  if (shown instanceof HTMLTextAreaElement && shown.value !== shown.defaultValue) {
    shown.value = shown.defaultValue;
  }
}
