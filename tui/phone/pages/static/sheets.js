// The sheets that are open, one over another. No update touches what has been entered in them.

import * as map from "./map.js";
import { morph, parsed } from "./morph.js";
import { tab, turn } from "./tabs.js";

export const form = document.getElementById("sheet");
export const stack = [];
let tabBefore; // where the player was before a sheet turned to the map

export function top() {
  return stack.at(-1);
}

function lightTheMap() {
  const targets = [...form.querySelectorAll("[data-place]:not(.barred, details *)")].map((button) => ({
    place: button.dataset.place,
    figure: button.querySelector("b")?.textContent.match(/^\S+%/)?.[0],
    attack: button.matches(".t-bad"),
  }));
  map.light(top()?.centre, targets);
}

// A covered sheet keeps its own elements, so Back finds it as it was left.
function present() {
  const sheet = top(), onMap = sheet?.centre != null;
  form.replaceChildren(...(sheet?.nodes ?? []));
  form.hidden = !sheet;
  form.classList.toggle("beside-map", onMap);
  if (onMap && tab() !== "map") {
    tabBefore ??= tab();
    turn("map");
  } else if (!sheet && tabBefore) {
    if (tab() === "map") turn(tabBefore);
    tabBefore = undefined;
  }
  lightTheMap();
  if (!sheet) return;
  form.querySelector(".body").scrollTop = sheet.scrolled ?? 0;
  form.querySelector(".body").focus({ preventScroll: true });
  map.show(sheet.centre || form.querySelector("[data-place]")?.dataset.place);
}

export function open(sheet, html) {
  if (top()) Object.assign(top(), { nodes: [...form.childNodes], scrolled: form.querySelector(".body").scrollTop });
  stack.push(Object.assign(sheet, { nodes: [...parsed(html).childNodes] }));
  present();
}

export function redraw(html) {
  morph(form, html);
  search();
  lightTheMap();
}

export function back() {
  stack.pop();
  present();
}

export function close(until = () => false) {
  if (!top() || until(top())) return;
  while (top() && !until(top())) stack.pop();
  present();
}

// Those of its earlier pickers, and its own. A button that answers stands in place of whatever was typed beside it.
export function fields(button) {
  const own = {};
  for (const [name, value] of new FormData(form)) (own[name] ??= []).push(value);
  return { ...top().again.fields, ...(button?.name ? { [button.name]: [button.value] } : own) };
}

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function search() {
  const box = form.querySelector("[type=search]");
  if (!box) return;
  const words = plain(box.value).split(/\s+/);
  for (const item of form.querySelectorAll(".body :is(.choice, .row)")) {
    const text = plain(`${item.closest(".card")?.querySelector("h2").textContent ?? ""} ${item.textContent}`);
    item.hidden = !words.every((word) => text.includes(word));
  }
  for (const folded of form.querySelectorAll("details")) folded.open ||= Boolean(box.value);
  for (const card of form.querySelectorAll(".card")) card.hidden = !card.querySelector(":is(.choice, .row):not([hidden])");
}
