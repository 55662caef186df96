// The map pans as any page scrolls. This adds zooming, and lights the regions that the open sheet offers.

const scroller = document.querySelector(".map .scroller");
const world = scroller?.querySelector(".world");
const USUAL = 1300, MOST = 3600; // px across
let width = 0;

function resize(wanted, x = scroller.clientWidth / 2, y = scroller.clientHeight / 2) {
  const shape = world.offsetWidth / world.offsetHeight;
  const whole = Math.min(scroller.clientWidth, scroller.clientHeight * shape);
  const next = Math.max(whole, Math.min(MOST, wanted));
  const by = next / world.offsetWidth;
  const left = (scroller.scrollLeft + x - world.offsetLeft) * by - x;
  const top = (scroller.scrollTop + y - world.offsetTop) * by - y;
  width = next;
  world.style.width = `${width}px`;
  scroller.scrollTo(left, top);
}

export function zoom(by) {
  resize(width * by);
}

function cell(name) {
  return world.querySelector(`polygon[data-region="${name}"]`);
}

function centreOn(element) {
  const box = element.getBoundingClientRect(), frame = scroller.getBoundingClientRect();
  scroller.scrollBy((box.left + box.right - frame.left - frame.right) / 2, (box.top + box.bottom - frame.top - frame.bottom) / 2);
}

// With no origin, nothing is lit.
export function light(origin, targets = []) {
  if (!world) return;
  for (const lit of world.querySelectorAll(".origin, .target, .attack")) lit.classList.remove("origin", "target", "attack");
  const figures = world.querySelector(".figures");
  figures.setAttribute("viewBox", world.querySelector(".land").getAttribute("viewBox"));
  figures.replaceChildren();
  for (const { place, figure, attack } of targets) {
    cell(place).classList.add(attack ? "attack" : "target");
    if (!figure) continue;
    const text = document.createElementNS(figures.namespaceURI, "text");
    text.setAttribute("transform", world.querySelector(`[data-name="${place}"]`).getAttribute("transform"));
    text.setAttribute("y", -23);
    text.textContent = figure;
    figures.append(text);
  }
  if (origin) cell(origin).classList.add("origin");
}

export function show(name) {
  if (name && world?.offsetWidth) centreOn(cell(name));
}

function spread(touches) {
  const [a, b] = touches, frame = scroller.getBoundingClientRect();
  const middle = [(a.clientX + b.clientX) / 2 - frame.left, (a.clientY + b.clientY) / 2 - frame.top];
  return { apart: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY), middle };
}

function handle() {
  let pinch, dragged = 0;
  scroller.addEventListener("touchstart", ({ touches }) => {
    pinch = touches.length === 2 && { apart: spread(touches).apart, width };
  }, { passive: true });
  scroller.addEventListener("touchmove", (event) => {
    if (!pinch || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const { apart, middle } = spread(event.touches);
    resize(pinch.width * apart / pinch.apart, ...middle);
  }, { passive: false });
  scroller.addEventListener("wheel", (event) => {
    event.preventDefault();
    const frame = scroller.getBoundingClientRect();
    resize(width * Math.exp(-event.deltaY / 500), event.clientX - frame.left, event.clientY - frame.top);
  }, { passive: false });
  scroller.addEventListener("pointerdown", () => { dragged = 0; });
  scroller.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || !event.buttons) return;
    dragged += Math.hypot(event.movementX, event.movementY);
    scroller.scrollBy(-event.movementX, -event.movementY);
  });
  scroller.addEventListener("click", (event) => dragged > 6 && event.stopPropagation());
  addEventListener("turned", () => {
    if (width || document.body.dataset.tab !== "map") return;
    resize(scroller.clientWidth > 700 ? scroller.clientWidth : USUAL);
    centreOn(world.querySelector(".ring") ?? world);
  });
}

if (scroller) handle();
