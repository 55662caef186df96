// The line to the server: the stream of updates, and requests that are tried until they are answered.

const BASE = document.body.dataset.base;
const SILENCE = 12000; // ms; the server beats every 5 s
const PATIENCE = 8000;
const RETRIES = [250, 500, 1000, 2000];
const LOST = "Out of touch. This is the game as it last stood; trying again…";

let stream, watchdog, failures = 0, listener;
let sleepers = [];

function touch(trouble) {
  document.getElementById("touch").textContent = trouble;
  document.body.dataset.touch = trouble ? "out" : "in";
}

function delay(tries) {
  return RETRIES[Math.min(tries, RETRIES.length - 1)];
}

function expect(then, ms) {
  clearTimeout(watchdog);
  watchdog = setTimeout(then, ms);
}

function lose(why, wait = delay(failures++)) {
  stream.close();
  // The server's own reason outlasts the failures that follow it.
  if (why !== LOST || document.body.dataset.touch !== "out") touch(why);
  expect(connect, wait);
}

function heard() {
  failures = 0;
  touch("");
  expect(() => lose(LOST), SILENCE);
  sleepers.splice(0).forEach((wake) => wake());
}

function connect() {
  stream?.close();
  stream = new EventSource(`${BASE}/events`);
  stream.addEventListener("update", (event) => {
    listener(JSON.parse(event.data));
    heard();
  });
  stream.addEventListener("beat", heard);
  stream.addEventListener("gone", (event) => lose(`Out of touch. ${JSON.parse(event.data).said}`, RETRIES.at(-1)));
  stream.addEventListener("error", () => lose(LOST));
  expect(() => lose(LOST), SILENCE);
}

// A new stream begins with the whole page, which is all the catching up there is.
export function listen(onUpdate) {
  listener = onUpdate;
  connect();
  addEventListener("online", connect);
  addEventListener("offline", () => lose(LOST));
  // A phone that slept can't tell whether its stream still lives.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    connect();
    expect(() => lose(LOST), RETRIES.at(-1));
  });
}

// The same body every time, so a command's id makes a retry harmless.
export async function post(route, body, { waiting = () => {}, patience = PATIENCE } = {}) {
  for (let tries = 0; ; tries++) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), patience);
    try {
      const response = await fetch(`${BASE}/${route}`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
        signal: giveUp.signal,
      });
      if (response.status === 500) return { ok: false, said: "That went wrong at the main screen." };
      if (![408, 429, 503].includes(response.status)) return await response.json();
    } catch {
      // No answer came, so it may or may not have arrived.
    } finally {
      clearTimeout(timer);
    }
    waiting();
    await new Promise((wake) => {
      sleepers.push(wake);
      setTimeout(wake, delay(tries));
    });
  }
}

export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("");
}
