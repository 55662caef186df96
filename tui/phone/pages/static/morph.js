// Brings an element up to new HTML, and leaves alone whatever is the same: focus, scrolling, a finger on a button.

const MEANING = ["name", "data-line", "data-mark", "data-prompt", "data-key", "data-tab", "data-region"];
const OURS = ["open", "hidden", "aria-current"]; // set here, not by the server

// A button that now does something else is a new one, so a tap that began on the old one comes to nothing.
function alike(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return false;
  if (old.nodeType !== Node.ELEMENT_NODE) return true;
  const valued = old.matches("button, option, [type=radio], [type=checkbox]") ? ["value"] : [];
  return [...MEANING, ...valued].every((name) => old.getAttribute(name) === fresh.getAttribute(name));
}

function update(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.matches("output")) return; // it holds what is being entered
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !OURS.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  children(old, fresh);
}

function children(parent, source) {
  const olds = [...parent.childNodes];
  const news = [...source.childNodes];
  news.forEach((fresh, n) => {
    if (!olds[n]) parent.append(fresh);
    else if (alike(olds[n], fresh)) update(olds[n], fresh);
    else olds[n].replaceWith(fresh);
  });
  olds.slice(news.length).forEach((old) => old.remove());
}

export function parsed(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  return holder.content;
}

export function morph(element, html) {
  children(element, parsed(html));
}
