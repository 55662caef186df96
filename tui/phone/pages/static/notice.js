// The one message over the foot of the page, with the ways on from it.

const notice = document.getElementById("notice");

function button(label, kind, act) {
  const made = Object.assign(document.createElement("button"), { type: "button", className: kind, textContent: label });
  made.addEventListener("click", () => {
    hush();
    act?.();
  });
  return made;
}

export function hush() {
  notice.replaceChildren();
}

export function say(text, tone = "gold", ways = []) {
  if (!text) return hush();
  const close = button("✕", "round");
  close.setAttribute("aria-label", "Dismiss");
  const offered = Object.assign(document.createElement("div"), { className: "buttons" });
  offered.append(...ways.map(([label, act]) => button(label, "choice", act)));
  notice.className = `t-${tone}`;
  notice.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }), close, offered);
}
