// The keys for a roll. What has been tapped is kept in the pad's own <output>, which lasts as long as its question.

function faces(pad) {
  return [...pad.querySelector("output").children];
}

function settle(pad) {
  const count = faces(pad).length, leading = Number(pad.dataset.leading);
  const rest = pad.querySelector(".rest").childElementCount > 0;
  pad.querySelector("output").classList.toggle("led", count >= leading && rest);
}

export function press(pad, key) {
  const leading = Number(pad.dataset.leading), output = pad.querySelector("output");
  if (key.closest(".lead") && faces(pad).length >= leading) output.lastElementChild.remove();
  const face = Object.assign(document.createElement("span"), { className: key.className.replace("choice", "chip") });
  face.dataset.face = key.dataset.key;
  face.append(...[...key.childNodes].map((node) => node.cloneNode(true)));
  output.append(face);
  settle(pad);
}

export function erase(pad, all = false) {
  for (const face of faces(pad).slice(all ? 0 : -1)) face.remove();
  settle(pad);
}

// What is half entered, and the way to put it into the pad that has taken this one's place.
export function inHand() {
  const pad = document.querySelector(".pad"), tapped = pad ? faces(pad) : [];
  if (!tapped.length) return null;
  const restore = (next) => {
    next.querySelector("output").replaceChildren(...tapped);
    settle(next);
  };
  return { pad, words: tapped.map((face) => face.dataset.face).join(" "), restore };
}

// As it would be typed: 66531, or 7,E:46.
export function spelled(pad) {
  const leading = Number(pad.dataset.leading), words = faces(pad).map((face) => face.dataset.face);
  const word = [words.slice(0, leading).join(","), words.slice(leading).join("")].filter(Boolean).join(":");
  return word && `${pad.dataset.verb} ${word}`;
}
