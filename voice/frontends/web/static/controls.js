// The big button's face, the keypad and the choices. None of them ever takes the focus away.
import { capital, make, part, setText } from "./dom.js";

const MOST_CHESTS = 12;
// A second slap, or a late one, must not land on whatever has just appeared under the finger.
const SETTLING_MS = 450;
let keypadCame = 0;
let faceCame = 0;
/** @type {Record<string, string>} */
const PLACES = { labyrinth: "The labyrinth", library: "The library" };
/** @type {Record<Action, [string, string]>} */
const FACES = {
  wake: ["Carry on", "Press to bring the sound back."],
  claim: ["Claim!", "Press first, then give your number."],
  wait: ["Wait", "Someone else is claiming."],
  talk: ["Talk", "Press, then speak."],
  talking: ["Speak now", "The Keeper is listening."],
  mute: ["Listening", "Just speak. Press to mute."],
  unmute: ["Muted", "Press to be heard."],
  number: ["Your claim", "Choose your number below."],
  draw: ["Draw", "Press for the next card."],
  repeat: ["Repeat", "Press to hear that again."],
};

/** @param {string} label @param {(line: string) => void} send */
function button(label, send) {
  const made = make("button", "", label);
  made.setAttribute("type", "button");
  made.onclick = () => send(label);
  return made;
}

/** @param {(line: string) => void} send */
export function buildKeypad(send) {
  const settled = (/** @type {string} */ line) =>
    performance.now() - keypadCame > SETTLING_MS && send(line);
  for (let n = 1; n <= MOST_CHESTS; n++) part("keypad").append(button(String(n), settled));
}

/** @param {Action} action */
export function showAction(action) {
  if (part("big").dataset.does !== action) faceCame = performance.now();
  setText("big-label", FACES[action][0]);
  setText("big-help", FACES[action][1]);
  Object.assign(part("big").dataset, {
    does: action,
    open: action === "talking" || action === "mute",
  });
}

export const faceIsNew = () => performance.now() - faceCame < SETTLING_MS;

/** A control that goes hands the focus to the big button. @param {Element} leaving */
function keepFocus(leaving) {
  if (leaving.contains(document.activeElement)) part("big").focus({ preventScroll: true });
}

/** @param {boolean} wanted */
export function showKeypad(wanted) {
  if (!wanted) keepFocus(part("keypad"));
  else if (part("keypad").hidden) keypadCame = performance.now();
  part("keypad").hidden = !wanted;
}

/** Buttons that stay are left in place. @param {string[]} labels @param {(line: string) => void} send */
export function showChoices(labels, send) {
  const box = part("choices");
  const old = new Map([...box.querySelectorAll("button")].map((b) => [b.textContent ?? "", b]));
  for (const [label, stale] of old) {
    if (labels.includes(label)) continue;
    keepFocus(stale);
    stale.remove();
  }
  let before = /** @type {Element} */ (box.firstElementChild);
  for (const label of labels) {
    const next = old.get(label) ?? button(label, send);
    if (before.nextElementSibling !== next && next !== document.activeElement) before.after(next);
    next.classList.toggle("main", label === "yes" || label === "draw");
    before = next;
  }
}

/** @param {View} view @param {string} seat */
export function showPlace(view, seat) {
  const place = (PLACES[view.place] ?? "The hall") + (view.paused ? ", paused" : "");
  setText("place", seat ? `${capital(seat)} · ${place}` : place);
}
