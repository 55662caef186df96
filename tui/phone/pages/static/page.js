// Puts each update into the page, and hands each tap to whatever it is for.

import * as entering from "./entering.js";
import { listen } from "./link.js";
import * as map from "./map.js";
import { morph } from "./morph.js";
import { hush, say } from "./notice.js";
import * as pad from "./pad.js";
import * as sheets from "./sheets.js";
import { followTheGame, turn } from "./tabs.js";

const { body } = document;
const WORKING = "<!--working-->";
const TITLE = document.title;
const television = matchMedia("(min-width: 1000px) and (min-aspect-ratio: 4/3)");
const deeds = document.getElementById("deeds");
let ownTurn = false;

function announce() {
  const own = Boolean(document.querySelector(".question.own:not(.proxy)"));
  if (own && !ownTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  ownTurn = own;
  document.title = own ? `● ${TITLE}` : TITLE;
}

// Nobody scrolls a television, so its type shrinks until all is in view.
function fit() {
  const main = document.querySelector("main"), root = document.documentElement;
  const shown = body.classList.toggle("television", body.matches(".watch") && television.matches);
  root.style.fontSize = "";
  const spills = (page) => page.scrollWidth > page.clientWidth + 1 || page.scrollHeight > page.clientHeight + 1;
  const split = (card) => card.getClientRects().length > 1;
  const overflows = () => [...main.querySelectorAll(".page:not([hidden], .map)")].some(spills) || [...main.querySelectorAll(".card")].some(split);
  for (let size = innerWidth / 64; shown && size > 10; size *= 0.95) {
    root.style.fontSize = `${size}px`;
    if (!overflows()) break;
  }
}

function hintAtMoreDeeds() {
  const row = deeds.firstElementChild;
  deeds.classList.toggle("more", Boolean(row) && row.scrollLeft + row.clientWidth < row.scrollWidth - 4);
}

function settle() {
  followTheGame();
  announce();
  fit();
  hintAtMoreDeeds();
}

// A roll is never moved to another question unasked, and never dropped without a word.
function rescue(roll) {
  if (!roll || roll.pad.isConnected || entering.sent) return;
  const next = () => document.querySelector(`.pad[data-verb="${roll.pad.dataset.verb}"]`);
  const keep = () => (next() ? roll.restore(next()) : say("No roll is asked of you now."));
  say(`That question has ${next() ? "changed" : "gone"}. You had tapped ${roll.words}.`, "warn", [["Keep them", keep]]);
}

function update({ step, parts }) {
  const roll = pad.inHand();
  for (const [id, html] of Object.entries(parts)) {
    const part = document.getElementById(id);
    part.inert = html === WORKING; // advice on an earlier step is dimmed until the new comes
    if (!part.inert) morph(part, html);
  }
  rescue(roll);
  const moved = step !== entering.step();
  body.dataset.step = step;
  settle();
  if (moved && sheets.top()?.stays) entering.redraw();
}

function begin(tap, button) {
  const inside = sheets.form.contains(button) && !sheets.top().stays;
  const flow = inside ? sheets.top().flow : { step: entering.step(), then: [] };
  entering.inTurn(() => {
    if (!inside && !sheets.form.contains(button)) sheets.close();
    return entering.follow(tap, flow);
  }, "repeats" in button.dataset);
}

function tapRegion(region) {
  const offered = sheets.form.querySelector(`[data-place="${region.dataset.region}"]`);
  const mark = document.querySelector(".land").dataset.mark;
  if (offered) offered.click();
  else begin({ mark, fields: { place: [region.dataset.region] } }, region);
}

function count(button) {
  const input = button.parentElement.querySelector("input"), { low, high, signed } = input.dataset;
  const value = Math.max(Number(low), Math.min(Number(high), (parseInt(input.value) || 0) + Number(button.dataset.by)));
  fill(input, signed !== undefined && value > 0 ? `+${value}` : value);
}

function fill(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function enterRoll(keys) {
  const line = pad.spelled(keys), flow = { step: entering.step(), then: [], entered: () => pad.erase(keys, true) };
  if (line) entering.inTurn(() => entering.follow({ line }, flow));
  else say("Tap what was rolled first.");
}

const field = (button) => button.closest(".words").querySelector("input");
const TAPS = {
  line: (button, line) => begin({ line }, button),
  mark: (button, mark) => begin({ mark }, button),
  says: (_, text) => say(text),
  tab: (_, name) => turn(name),
  zoom: (_, by) => map.zoom(Number(by)),
  key: (button) => pad.press(button.closest(".pad"), button),
  erase: (button) => pad.erase(button.closest(".pad")),
  enter: (button) => enterRoll(button.closest(".pad")),
  by: count,
  fills: (button, word) => fill(field(button), word),
  adds: (button, word) => fill(field(button), `${field(button).value} ${word}`.trim()),
  back: () => { hush(); sheets.back(); if (sheets.top()?.stays || sheets.top()?.pending) entering.redraw(); },
  close: () => { hush(); sheets.close(); },
};

// The second half of a double tap must not answer whatever the first has brought under the finger.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && entering.sent && !event.target.closest("[data-repeats]")) {
    event.preventDefault();
    event.stopPropagation();
  } else entering.anotherTap();
}, true);

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button"), region = target.closest("[data-region]");
  const kind = button && Object.keys(TAPS).find((name) => name in button.dataset);
  if (kind) TAPS[kind](button, button.dataset[kind]);
  else if (region) tapRegion(region);
});

sheets.form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { again, flow } = sheets.top(), fields = sheets.fields(event.submitter);
  entering.inTurn(() => entering.follow({ ...again, fields, done: true }, flow));
});

// Enter in a field would otherwise press the form's first button, whatever that is.
sheets.form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault();
  if (event.target.matches("[type=search]")) event.target.blur();
  else sheets.form.requestSubmit();
});

sheets.form.addEventListener("input", ({ target }) => {
  if (target.matches("[type=search]")) sheets.search();
  else if (sheets.top().live) entering.redraw();
});

addEventListener("keydown", ({ key }) => key === "Escape" && TAPS.back());
addEventListener("resize", fit);
deeds.addEventListener("scroll", hintAtMoreDeeds, true);
new ResizeObserver(hintAtMoreDeeds).observe(deeds);
settle();
listen(update);
entering.resume();
