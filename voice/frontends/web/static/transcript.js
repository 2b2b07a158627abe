// The transcript, the latest sentence in large print, and the live region for a screen reader.
import { field, make, part, setText } from "./dom.js";

const MOST_PARAGRAPHS = 120;
const MOST_ANNOUNCED = 12;
let paragraph = -1;

/** @param {Entry} entry */
function write(entry) {
  const log = part("transcript");
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  if (entry.paragraph >= 0 && entry.paragraph === paragraph) {
    log.lastElementChild?.append(` ${entry.text}`);
  } else {
    const who = entry.by === "player" ? [make("span", "unseen", "Player: ")] : [];
    log.append(make("p", entry.by, ...who, entry.text));
  }
  paragraph = entry.paragraph;
  while (log.children.length > MOST_PARAGRAPHS) log.firstElementChild?.remove();
  if (following) log.scrollTop = log.scrollHeight;
  if (entry.by !== "player") setText("latest", entry.text);
}

/** Either the Keeper's voice speaks or the live region does, never both. @param {Entry} entry */
export function addEntry(entry) {
  write(entry);
  if (!field("reader").checked || entry.by === "player") return;
  const live = part("live");
  live.append(make("p", "", entry.text));
  while (live.children.length > MOST_ANNOUNCED) live.firstElementChild?.remove();
}

/** @param {Entry[]} entries */
export function setHistory(entries) {
  part("transcript").replaceChildren();
  setText("latest", "");
  paragraph = -1;
  entries.forEach(write);
}
