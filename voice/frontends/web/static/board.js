// The score, the keys and the clock.
import { capital, counted, make, part, setText } from "./dom.js";

const CARDS_TO_WIN = 5;
let shown = "";

/** @param {number} all @param {number} won @param {number} lost */
function pips(all, won, lost = 0) {
  const kind = (/** @type {number} */ n) => (n < won ? "won" : n < won + lost ? "lost" : "");
  const row = make("span", "pips", ...Array.from({ length: all }, (_, n) => make("i", kind(n))));
  row.ariaHidden = "true";
  return row;
}

/** @param {Standing} player @param {string} seat */
function standing({ name, title, cards, keys, out }, seat) {
  return make(
    "li",
    name === seat ? "own" : "",
    make("b", "", title + (name === seat ? " (you)" : "")),
    ...(out ? [make("span", "note", " out ")] : []),
    ...keys.map((key) => make("span", `note ${key}`, ` ${key} key `)),
    make("span", "unseen", ` ${counted(cards, "card")}`),
    pips(CARDS_TO_WIN, cards),
  );
}

/** @param {Progress} progress */
function library({ opened, failed, locks, played, left }) {
  const jammed = failed ? `, ${failed} jammed` : "";
  const over = left !== null && left <= 0;
  const minutes = counted(left === null ? played : Math.abs(left), "minute");
  const clock = `${minutes} ${left === null ? "played" : over ? "over" : "left"}`;
  const done = `${opened} of ${locks} open${jammed}`;
  return [
    make("li", "", make("b", "", "Locks "), done, pips(locks, opened, failed)),
    make("li", "", make("b", "", "Clock "), clock),
  ];
}

/** @param {Shown} state @param {string} seat */
export function showBoard({ view, seats }, seat) {
  const now = JSON.stringify([view.standings, view.progress, seats]);
  if (now === shown) return;
  shown = now;
  const playing = view.progress
    ? library(view.progress)
    : view.standings.map((s) => standing(s, seat));
  const waiting = seats.map((name) =>
    make("li", name === seat ? "own" : "", make("b", "", capital(name))),
  );
  setText("score-title", playing.length ? "Score" : "At the table");
  part("standings").replaceChildren(...(playing.length ? playing : waiting));
  part("score").hidden = !playing.length && !waiting.length;
}
