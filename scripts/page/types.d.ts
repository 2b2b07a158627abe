// What the server sends to the page: `voice/dialogue/seats/view.py` and `voice/frontends/web`.

type Door = {
  roles: string[];
  signs: string[];
  needs_code: boolean;
  secure_port: number;
  invitation: string;
};
type Ticket = { token: string; role: string; seat: string; listens: boolean };
type Entry = { type: "entry"; text: string; by: string; paragraph: number };
type Standing = { name: string; title: string; cards: number; keys: string[]; out: boolean };
type Room = { name: string; column: number; row: number; chests: number };
type Maze = { rooms: Room[]; links: [string, string, string][]; route: [string, string][] };
type Progress = { opened: number; failed: number; locks: number; played: number; left: number | null };
type View = {
  place: string;
  choices: string[];
  paused: boolean;
  hunting: boolean;
  alone: boolean;
  claimant: string;
  standings: Standing[];
  maze: Maze | null;
  progress: Progress | null;
};
type Shown = {
  type: "view";
  view: View;
  seats: string[];
  hearing: boolean;
  waiting: boolean;
  lan: boolean;
};
type Message =
  | Entry
  | Shown
  | { type: "history"; entries: Entry[] }
  | { type: "refused"; text: string }
  | { type: "dismissed"; text: string }
  | { type: "heard" };

type Action =
  | "wake" | "claim" | "wait" | "talk" | "talking" | "mute" | "unmute" | "number" | "draw" | "repeat";
type LinkListener = {
  opened(): void;
  lost(): void;
  sound(block: Int16Array): void;
  message(message: Message): void;
};

// What TypeScript's own library lacks: Safari's audio session, and an audio worklet's globals.
interface Navigator {
  audioSession?: { type: string };
}
declare const sampleRate: number;
declare class AudioWorkletProcessor {
  port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;
