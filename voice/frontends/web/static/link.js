// The connection to the game: a WebSocket, or plain requests where a browser refuses one.
// It comes back by itself after a locked phone or a gap in the Wi-Fi.

const RETRY_MS = 1000;
const SILENT_MS = 9000; // The server pings every two seconds.
const MOST_SOUND = 24000; // Samples in one plain request.

export class Link {
  /** @type {((data: string | Int16Array<ArrayBuffer>) => void) | null} */
  #send = null;
  #abort = new AbortController();
  #watchdog = 0;
  #ended = false;

  /** @param {string} token @param {LinkListener} listener */
  constructor(token, listener) {
    this.query = `?token=${encodeURIComponent(token)}`;
    this.listener = listener;
    this.#run();
  }

  /** Nothing is kept for later: a stale press is worse than none. @param {object} message */
  send(message) {
    this.#send?.(JSON.stringify(message));
  }

  /** @param {Int16Array<ArrayBuffer>} samples */
  sendSound(samples) {
    this.#send?.(samples);
  }

  end() {
    this.#ended = true;
    setTimeout(() => this.#abort.abort(), 200);
  }

  async #run() {
    while (!this.#ended) {
      this.#abort = new AbortController();
      this.#expectWord();
      if (!(await this.#bySocket())) await this.#byRequests().catch(() => {});
      this.#abort.abort();
      this.#send = null;
      if (!this.#ended) this.listener.lost();
      await new Promise((done) => setTimeout(done, RETRY_MS));
    }
  }

  #expectWord() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#abort.abort(), SILENT_MS);
  }

  /** @param {string | ArrayBuffer} data */
  #receive(data) {
    if (this.#ended) return;
    if (typeof data !== "string") return this.listener.sound(new Int16Array(data));
    const message = JSON.parse(data);
    this.#expectWord();
    if (message.type === "dismissed") this.end();
    if (message.type === "ping") this.send({ ...message, type: "pong", at: performance.now() });
    else this.listener.message(message);
  }

  /** @returns {Promise<boolean>} once it is over: whether it ever opened */
  #bySocket() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket${this.query}`);
    socket.binaryType = "arraybuffer";
    socket.onmessage = (event) => this.#receive(event.data);
    socket.onopen = () => {
      this.#send = (data) => socket.send(data);
      this.listener.opened();
    };
    return new Promise((over) => {
      socket.onclose = () => over(this.#send !== null);
      this.#abort.signal.onabort = () => {
        socket.onmessage = null;
        socket.close();
        over(this.#send !== null);
      };
    });
  }

  async #byRequests() {
    if (this.#abort.signal.aborted) this.#abort = new AbortController();
    this.#expectWord();
    const { signal } = this.#abort;
    const post = (/** @type {string} */ path, /** @type {BodyInit} */ body = "") =>
      fetch(path + this.query, { method: "POST", body, signal });
    const opened = await post("open");
    if (opened.status === 401) {
      this.#receive(JSON.stringify({ type: "dismissed", text: await opened.text() }));
    }
    if (!opened.ok) return;
    this.#send = inOrder((body) => post("send", body));
    this.listener.opened();
    for (let answer = await post("poll"); answer.ok; answer = await post("poll")) {
      const all = await answer.arrayBuffer();
      for (let at = 0; at < all.byteLength; ) {
        const head = new DataView(all, at, 5);
        const data = all.slice(at + 5, at + 5 + head.getUint32(1, true));
        at += 5 + data.byteLength;
        this.#receive(head.getUint8(0) ? data : new TextDecoder().decode(data));
      }
    }
  }
}

/** A sender that makes one request at a time, and joins up the sound that waits meanwhile.
 * @param {(body: BodyInit) => Promise<unknown>} post */
function inOrder(post) {
  /** @type {(string | Int16Array<ArrayBuffer>[])[]} */
  const waiting = [];
  let last = Promise.resolve();
  return (/** @type {string | Int16Array<ArrayBuffer>} */ data) => {
    const tail = waiting.at(-1);
    if (typeof data !== "string" && Array.isArray(tail) && tail.length * data.length < MOST_SOUND) {
      tail.push(data);
      return;
    }
    waiting.push(typeof data === "string" ? data : [data]);
    last = last.then(async () => {
      const next = waiting.shift() ?? "";
      const type = "application/octet-stream";
      await post(Array.isArray(next) ? new Blob(next, { type }) : next).catch(() => {});
    });
  };
}
