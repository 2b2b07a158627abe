// Wires the page's controls to the door and the game.
import { buildKeypad } from "./controls.js";
import { field, part, setText } from "./dom.js";
import { forgetTicket, join, readDoor, savedTicket } from "./door.js";
import { Game } from "./game.js";
import { Microphone } from "./microphone.js";
import { Speaker } from "./speaker.js";

const UNREACHABLE =
  "The game is out of reach. Check that it is running, and that you're on its Wi-Fi.";
const TYPING_MS = 1000;
/** @type {Game | null} */
let game = null;
const speaker = new Speaker(() => game?.tellOutput());

/** @param {Ticket | null} ticket */
function showStage(ticket) {
  Object.assign(document.body.dataset, {
    stage: ticket ? "game" : "door",
    role: ticket?.role ?? "",
  });
  part("door").hidden = Boolean(ticket);
  part("game").hidden = part("leave").hidden = !ticket;
  part("controls").hidden = ticket?.role === "screen";
  part("by-voice-option").hidden = !Microphone.possible || ticket?.listens === false;
}

/** @param {Ticket} ticket */
function enter(ticket) {
  game = new Game(ticket, speaker, (why) => {
    game = null;
    forgetTicket();
    showStage(null);
    setText("trouble", why);
    /** @type {HTMLElement | null} */ (
      document.querySelector(".way:not([hidden]) button")
    )?.focus();
    if (ticket.role === "screen") setTimeout(start, 2000);
  });
  showStage(ticket);
  part(ticket.role === "screen" ? "place" : "big").focus({ preventScroll: true });
  scrollTo(0, 0);
  keepAwake();
}

/** @param {string} role @param {boolean} listens */
async function knock(role, listens) {
  try {
    enter(await join(role, listens));
  } catch (error) {
    setText(
      "trouble",
      error instanceof TypeError ? UNREACHABLE : /** @type {Error} */ (error).message,
    );
  }
}

function keepAwake() {
  if (game && !document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

/** A kiosk offers only its screen, which then needs no touch, even after the kiosk restarts. */
async function start() {
  const door = await readDoor().catch(() => setText("trouble", UNREACHABLE));
  const ticket = savedTicket();
  if (game) return;
  if (ticket) enter(ticket);
  else if (door?.roles.length === 1) knock("screen", false);
  else if (door) showStage(null);
  else setTimeout(start, 2000);
}

function wireDoor() {
  part("alone").onclick = () => knock("lead", true);
  part("host").onclick = () => knock("lead", false);
  part("sit").onclick = () => knock("seat", true);
  part("watch").onclick = () => knock("screen", false);
  part("door").onsubmit = (event) => {
    event.preventDefault();
    knock("seat", true);
  };
}

/** A claim counts from the finger's landing. A screen reader sends only the click. */
function wireBigButton() {
  let landed = false;
  part("big").onpointerdown = (event) => {
    landed = event.button === 0 && part("big").dataset.does === "claim";
    if (landed) game?.press(event.timeStamp);
  };
  part("big").onkeydown = (event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (!event.repeat) game?.press(event.timeStamp);
  };
  part("big").onkeyup = (event) => event.key === " " && event.preventDefault();
  part("big").onclick = (event) => {
    if (!landed) game?.press(event.timeStamp);
    landed = false;
  };
}

function wireTyping() {
  let told = -TYPING_MS;
  part("line").oninput = (event) => {
    if (event.timeStamp - told < TYPING_MS) return;
    told = event.timeStamp;
    game?.link.send({ type: "typing" });
  };
  part("typing").onsubmit = (event) => {
    event.preventDefault();
    if (field("line").value.trim()) game?.say(field("line").value);
    field("line").value = "";
  };
}

/** @param {string} id @param {() => void} changed */
function wireOption(id, changed) {
  field(id).checked = JSON.parse(localStorage.getItem(id) ?? String(field(id).checked));
  part(id).onchange = () => {
    localStorage.setItem(id, String(field(id).checked));
    changed();
  };
}

for (const gesture of ["click", "keydown"]) {
  const wake = () => {
    speaker.wake();
    game?.wake();
  };
  addEventListener(gesture, wake, { capture: true });
}
document.onvisibilitychange = keepAwake;
part("leave").onclick = () => game?.leave();
wireDoor();
wireBigButton();
wireTyping();
wireOption("reader", () => game?.tellOutput());
wireOption("by-voice", () => game?.setMicrophone());
buildKeypad((line) => game?.say(line));
start();
