// One page in play: what its big button does, and when its microphone is heard.
import { showBoard } from "./board.js";
import { faceIsNew, showAction, showChoices, showKeypad, showPlace } from "./controls.js";
import { field, setText } from "./dom.js";
import { readDoor } from "./door.js";
import { Link } from "./link.js";
import { showMaze } from "./maze.js";
import { Microphone } from "./microphone.js";
import { addEntry, setHistory } from "./transcript.js";

const LONGEST_TALK_MS = 20000; // In case the server's word that it has heard is lost.
const NO_MICROPHONE =
  "The microphone is off limits or missing. Allow it in the browser's settings for this page, " +
  'then tick "Use the microphone". The buttons and typing work without it.';
const HOST_ONLY = ["quit", "settings"];

export class Game {
  /** @type {Shown | null} */
  #state = null;
  #microphone = new Microphone();
  #muted = false;
  #talkTimer = 0;

  /** @param {Ticket} ticket @param {import("./speaker.js").Speaker} speaker
   * @param {(why: string) => void} over */
  constructor(ticket, speaker, over) {
    this.ticket = ticket;
    this.speaker = speaker;
    this.over = over;
    this.link = new Link(ticket.token, {
      opened: () => this.#opened(),
      lost: () => setText("trouble", "The game is out of reach. Trying again…"),
      sound: (block) => speaker.play(block),
      message: (message) => this.#receive(message),
    });
    this.setMicrophone();
  }

  /** @param {string} text */
  say = (text) => {
    setText("trouble", "");
    this.link.send({ type: "line", text });
  };

  /** @param {number} at when the finger came down, on the page's clock */
  press(at) {
    const action = this.#action;
    if (["draw", "repeat", "mute"].includes(action) && faceIsNew()) return;
    if (action === "claim" || action === "wait") {
      this.link.send({ type: "press", at, keypad: !this.#canTalk });
      navigator.vibrate?.(40);
    }
    if (this.#canTalk && (action === "claim" || action === "talk")) this.#talk();
    else if (action === "draw" || action === "repeat") this.say(action);
    else if (action === "mute" || action === "unmute") this.#muted = !this.#muted;
    this.#show();
  }

  wake() {
    this.#microphone.wake();
  }

  tellOutput() {
    this.link.send({
      type: "output",
      audible: this.speaker.audible,
      reader: field("reader").checked,
    });
    this.#show();
  }

  async setMicrophone() {
    const refused = () => {
      this.#microphone.close();
      field("by-voice").checked = false;
      setText("trouble", NO_MICROPHONE);
      this.#show();
    };
    if (this.ticket.listens && Microphone.possible && field("by-voice").checked) {
      await this.#microphone.open(refused).catch(refused);
    } else this.#microphone.close();
    this.#show();
  }

  leave() {
    this.link.send({ type: "leave" });
    this.link.end();
    this.#end("");
  }

  get #canTalk() {
    return Boolean(this.#microphone.rate && this.#state?.hearing);
  }

  /** @returns {Action} */
  get #action() {
    const { seat } = this.ticket;
    const view = this.#state?.view;
    const needsSound = !seat || this.#state?.waiting;
    if (needsSound && !this.speaker.audible && !field("reader").checked) return "wake";
    if (seat && this.#microphone.sink) return "talking";
    if (seat && view?.hunting) return "claim";
    if (seat && view?.claimant && view.claimant !== seat && !view.paused) return "wait";
    if (this.#canTalk) return seat ? "talk" : this.#muted ? "unmute" : "mute";
    if (view?.claimant) return "number";
    return view?.choices.includes("draw") ? "draw" : "repeat";
  }

  #opened() {
    setText("trouble", "");
    this.#microphone.sink = null;
    this.tellOutput();
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "entry") addEntry(message);
    else if (message.type === "history") setHistory(message.entries);
    else if (message.type === "refused") setText("trouble", message.text);
    else if (message.type === "dismissed") this.#end(message.text);
    else if (message.type === "heard") this.#stopTalking();
    else {
      if (message.lan && this.#state?.lan === false) readDoor();
      this.#state = message;
      this.#show();
    }
  }

  #listen() {
    this.link.send({ type: "listen", rate: this.#microphone.rate });
    this.#microphone.sink = (samples) => this.link.sendSound(samples);
  }

  #talk() {
    this.speaker.stopAside();
    this.#listen();
    for (const block of this.#microphone.recent) this.link.sendSound(block);
    this.#talkTimer = setTimeout(() => this.#stopTalking(), LONGEST_TALK_MS);
  }

  #stopTalking() {
    clearTimeout(this.#talkTimer);
    this.#microphone.sink = null;
    this.#show();
  }

  /** @param {string} why */
  #end(why) {
    this.#microphone.close();
    this.over(why);
  }

  #show() {
    const { seat } = this.ticket;
    if (!seat && (this.#muted || !this.#canTalk)) this.#microphone.sink = null;
    else if (!seat && !this.#microphone.sink) this.#listen();
    showAction(this.#action);
    if (!this.#state) return;
    const { view } = this.#state;
    const own = seat
      ? view.claimant === seat
      : view.alone && Boolean(view.hunting || view.claimant);
    showKeypad(own && !view.paused);
    showChoices(
      view.choices.filter((line) => !seat || !HOST_ONLY.includes(line)),
      this.say,
    );
    showPlace(view, seat);
    showBoard(this.#state, seat);
    showMaze(view.maze);
  }
}
