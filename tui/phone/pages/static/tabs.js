// Which page is in view. The game turns it only when it calls for another; until then the player's choice stands.

const main = document.querySelector("main");
const scrolled = {};
let called, current;

export function tab() {
  return current;
}

export function turn(name) {
  if (current) scrolled[current] = main.scrollTop;
  const turned = name !== current;
  current = document.body.dataset.tab = name;
  for (const page of document.querySelectorAll("[data-page]")) page.hidden = page.dataset.page !== name;
  for (const button of document.querySelectorAll("nav [data-tab]")) {
    button.setAttribute("aria-current", button.dataset.tab === name);
  }
  if (turned) {
    main.scrollTop = scrolled[name] ?? 0;
    dispatchEvent(new Event("turned"));
  }
}

export function followTheGame() {
  const now = document.querySelector("[data-called]").dataset.called;
  const stays = now === called && document.querySelector(`nav [data-tab="${current}"]`);
  called = now;
  turn(stays ? current : called);
}
