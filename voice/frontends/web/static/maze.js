// Draws a card once it is over, and its route once someone has asked why.
import { counted, part, setText } from "./dom.js";

const [WIDE, HIGH, ACROSS, DOWN] = [104, 62, 142, 100]; // A room, and the step between two.
const CHEST = "M-9 6v-7q0-6 6-6h6q6 0 6 6v7zM-9-1h18M0-2v4";
const SKULL =
  "M0-13a12 11 0 0 1 8 19v6h-4v-3h-2v3h-4v-3h-2v3h-4v-6a12 11 0 0 1 8-19z" +
  "M-5-5a3 3.5 0 1 0 .1 0zM5-5a3 3.5 0 1 0 .1 0z";
let shown = "";

/** @param {string} tag @param {Record<string, string | number>} traits
 * @param {(Node | string)[]} children */
function shape(tag, traits, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(traits)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {Room} room */
const centre = (room) => [room.column * ACROSS, room.row * DOWN];

/** @param {Room} one @param {Room} other @param {string} way @param {boolean} walked */
function link(one, other, way, walked) {
  const [[x1, y1], [x2, y2]] = [centre(one), centre(other)];
  const sign = shape("g", { transform: `translate(${(x1 + x2) / 2} ${(y1 + y2) / 2})` });
  if (way === "skull") sign.append(shape("path", { d: SKULL, "fill-rule": "evenodd" }));
  else if (way !== "open") {
    sign.append(shape("circle", { r: 13 }), shape("text", { y: 6 }, way[0].toUpperCase()));
  }
  const line = shape("line", { x1, y1, x2, y2 });
  return shape("g", { class: `link ${way} ${walked ? "walked" : ""}` }, line, sign);
}

/** @param {Room} room @param {string} kinds */
function chamber(room, kinds) {
  const chests = Array.from({ length: room.chests }, (_, n) => {
    const transform = `translate(${(n - (room.chests - 1) / 2) * 22} 15)`;
    return shape("path", { class: "chest", d: CHEST, transform });
  });
  const squeezed = room.name.length > 8 && {
    textLength: WIDE - 10,
    lengthAdjust: "spacingAndGlyphs",
  };
  return shape(
    "g",
    { class: `room ${kinds}`, transform: `translate(${centre(room).join(" ")})` },
    shape("rect", { x: -WIDE / 2, y: -HIGH / 2, width: WIDE, height: HIGH, rx: 8 }),
    shape("text", { y: room.chests ? -4 : 6, ...(squeezed || {}) }, room.name),
    ...chests,
  );
}

/** @param {Maze} maze */
function drawing({ rooms, links, route }) {
  const named = Object.fromEntries(rooms.map((room) => [room.name, room]));
  const trodden = new Set(route.flatMap(([a, b]) => [b, `${a}>${b}`, `${b}>${a}`]));
  const [xs, ys] = [rooms.map((r) => centre(r)[0]), rooms.map((r) => centre(r)[1])];
  const [left, top] = [Math.min(...xs) - WIDE / 2 - 4, Math.min(...ys) - HIGH / 2 - 4];
  const size = [Math.max(...xs) + WIDE / 2 + 4 - left, Math.max(...ys) + HIGH / 2 + 4 - top];
  const contents = rooms.map((room) => `${room.name}, ${counted(room.chests, "chest")}`).join("; ");
  return shape(
    "svg",
    { viewBox: [left, top, ...size].join(" "), role: "img", "aria-label": `A map. ${contents}.` },
    ...links.map(([a, b, way]) => link(named[a], named[b], way, trodden.has(`${a}>${b}`))),
    ...rooms.map((r, n) =>
      chamber(r, `${n ? "" : "entrance"} ${trodden.has(r.name) ? "walked" : ""}`),
    ),
  );
}

/** @param {Maze | null} maze */
export function showMaze(maze) {
  if (JSON.stringify(maze) === shown) return;
  shown = JSON.stringify(maze);
  part("card").hidden = !maze;
  part("maze").replaceChildren(...(maze ? [drawing(maze)] : []));
  if (!maze) return;
  const route = maze.route.map(([, room]) => room).join(", ");
  const entrance = `The way in is the ${maze.rooms[0].name}. Ask "why?" for the route.`;
  setText("legend", route ? `The route: ${route}.` : entrance);
}
