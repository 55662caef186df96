// From a tap to a command. The server says what each tap comes to; this only carries it there and back.

import { newId, post } from "./link.js";
import { hush, say } from "./notice.js";
import * as sheets from "./sheets.js";
import { turn } from "./tabs.js";

const UNANSWERED = `unanswered ${document.body.dataset.base}`;
const ODDS_PATIENCE = 60000;
let queue = Promise.resolve(), busy = 0, drawings = 0;
export let sent = false; // the last tap ended in a command

export function anotherTap() {
  sent = false;
}

export function step() {
  return Number(document.body.dataset.step);
}

function waiting() {
  say("Not through yet. It will be sent as soon as the game can be reached, and only once.", "warn");
}

// One at a time, in order. Only taps that are meant to be repeated wait their turn: any other is a slip.
export function inTurn(work, repeats = false) {
  if (busy && !repeats) return;
  document.body.setAttribute("aria-busy", ++busy > 0);
  hush();
  queue = queue.then(work).catch(reportError).then(() => document.body.setAttribute("aria-busy", --busy > 0));
}

// A restarted server has forgotten what the open sheets offer, until it draws them again.
async function ask(tap, options = { waiting }) {
  const reply = await post("follow", tap, options);
  if (!reply.lost || !sheets.top()) return reply;
  for (const sheet of [...sheets.stack]) await post("follow", sheet.tap, options);
  return post("follow", tap, options);
}

// `flow` has the step at which the player began, the taps that wait for its command, and what to do once it is in.
export async function follow(tap, flow = { step: step(), then: [] }) {
  const reply = await ask(tap);
  if (reply.then) flow = { ...flow, then: [...reply.then, ...flow.then] };
  hush();
  if (reply.ok === false) refused(reply, tap.line && !tap.fields ? tap.line : "", flow, (line, so) => follow({ line }, so));
  else if (reply.send) await enter(reply.send, flow);
  else if (reply.sheet) {
    sheets.open({ ...reply, tap, flow }, reply.sheet);
    if (reply.pending) redraw();
  } else if (reply.tab) {
    sheets.close();
    turn(reply.tab);
  } else if (reply.says) say(reply.says);
  else sheets.close();
}

// The top sheet again, with its fields as they are now. An answer that comes after a later change is dropped.
export async function redraw() {
  const sheet = sheets.top(), drawing = ++drawings;
  const tap = { ...sheet.again, slow: sheet.pending, ...(sheet.live && { fields: sheets.fields() }) };
  const reply = await ask(tap, { patience: ODDS_PATIENCE });
  if (sheet !== sheets.top() || drawing !== drawings) return;
  if (reply.outdated) await redraw();
  else if (reply.sheet) sheets.redraw(reply.sheet);
}

function remember(body) {
  try {
    if (body) sessionStorage.setItem(UNANSWERED, JSON.stringify(body));
    else sessionStorage.removeItem(UNANSWERED);
  } catch {
    // Storage is switched off: only a reload in mid-command is the worse for it.
  }
}

async function deliver(body) {
  sent = true;
  remember(body);
  const reply = await post("do", body, { waiting });
  remember(null);
  hush();
  return reply;
}

async function enter(command, flow) {
  const reply = await deliver({ command, id: newId(), step: flow.step });
  if (!reply.ok && !reply.unsaved) return refused(reply, command, flow);
  flow.entered?.();
  sheets.close((sheet) => sheet.stays);
  if (sheets.top()) redraw();
  if (reply.unsaved) say(reply.reason ?? reply.said, "bad");
  else if (reply.warnings.length) say(reply.warnings.join(" "), "warn");
  else if (/^!?(undo|redo)$/.test(command)) say(reply.said);
  const [next, ...then] = flow.then;
  if (next) await follow(next, { step: reply.step, then });
}

// The sheet stays open, so nothing that was entered is lost.
function refused(reply, command, flow, again = enter) {
  const ways = [];
  if (reply.stale) flow.step = reply.step; // having been told, the player may still mean it
  if (command && reply.first) {
    const first = async () => {
      const done = await deliver({ command: reply.first.command, id: newId(), step: reply.step });
      if (done.ok) await again(command, { ...flow, step: done.step });
      else refused(done, "", flow);
    };
    ways.push([reply.first.label.replace(/^./, (letter) => letter.toUpperCase()), () => inTurn(first)]);
  }
  if (command && reply.forcible) ways.push(["Do it anyway", () => inTurn(() => again(`!${command}`, flow))]);
  say(reply.reason ?? reply.said, "bad", ways);
}

// A page that was reloaded in mid-command asks again, under the same id.
export function resume() {
  let body;
  try {
    body = JSON.parse(sessionStorage.getItem(UNANSWERED));
  } catch {
    return;
  }
  if (!body) return;
  inTurn(async () => {
    const reply = await deliver(body);
    if (!reply.ok) refused(reply, body.command, { step: body.step, then: [] });
  });
}
