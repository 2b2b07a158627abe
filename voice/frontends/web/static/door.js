// Joining: the choice of a role, the code, and the ticket that outlives a reload.
import { capital, field, part, setText } from "./dom.js";

/** @returns {Ticket | null} */
export const savedTicket = () => JSON.parse(sessionStorage.getItem("ticket") ?? "null");

export const forgetTicket = () => sessionStorage.removeItem("ticket");

/** Shows what the server offers. @returns {Promise<Door>} */
export async function readDoor() {
  /** @type {Door} */
  const door = await (await fetch("door")).json();
  for (const way of document.querySelectorAll("div.way")) {
    way.toggleAttribute("hidden", !door.roles.includes(way.getAttribute("data-role") ?? ""));
  }
  const signs = /** @type {HTMLSelectElement} */ (part("sign"));
  if (signs.length === 1) signs.append(...door.signs.map((s) => new Option(capital(s), s)));
  part("code-field").hidden = !door.needs_code;
  field("code").value ||= location.hash.slice(1);
  part("secure").hidden = isSecureContext || !door.secure_port;
  part("secure-link").onclick = (event) => {
    event.preventDefault();
    const code = encodeURIComponent(field("code").value);
    location.href = `https://${location.hostname}:${door.secure_port}/#${code}`;
  };
  part("invitation").hidden = !door.invitation;
  if (door.invitation) {
    const [address, code] = door.invitation.split("#");
    part("qr").setAttribute("src", "invitation.svg");
    setText("address", address);
    setText("joining-code", code);
  }
  return door;
}

/** Throws the server's own words if it refuses.
 * @param {string} role @param {boolean} listens @returns {Promise<Ticket>} */
export async function join(role, listens) {
  const body = JSON.stringify({ role, code: field("code").value, name: field("sign").value });
  const answer = await fetch("join", { method: "POST", body });
  if (!answer.ok) throw new Error(await answer.text());
  const ticket = { ...(await answer.json()), listens };
  sessionStorage.setItem("ticket", JSON.stringify(ticket));
  return ticket;
}
