// The microphone. One stream stays open, and its sound goes nowhere unless `sink` is set.

const ROOM_BLOCKS = 15; // 0.3 seconds from before a press, by which the server knows the room.

export class Microphone {
  /** @type {((samples: Int16Array<ArrayBuffer>) => void) | null} */
  sink = null;
  /** @type {Int16Array<ArrayBuffer>[]} */
  recent = [];
  /** @type {AudioContext | null} */
  #context = null;
  /** @type {MediaStream | null} */
  #stream = null;

  static get possible() {
    return isSecureContext && "mediaDevices" in navigator;
  }

  /** Samples a second, or 0 while it is closed. */
  get rate() {
    return this.#stream && this.#context ? this.#context.sampleRate : 0;
  }

  /** Throws if the player or the system refuses. @param {() => void} lost */
  async open(lost) {
    if (this.#context) return;
    if (navigator.audioSession) navigator.audioSession.type = "play-and-record";
    const context = new AudioContext();
    this.#context = context;
    try {
      await context.audioWorklet.addModule("capture.js");
      const audio = { echoCancellation: true, noiseSuppression: false, autoGainControl: false };
      const stream = await navigator.mediaDevices.getUserMedia({ audio });
      if (this.#context !== context) return stream.getTracks()[0].stop(); // Closed meanwhile.
      this.#stream = stream;
      stream.getAudioTracks()[0].onended = lost;
      const mono = { channelCount: 1, channelCountMode: /** @type {const} */ ("explicit") };
      const capture = new AudioWorkletNode(context, "capture", mono);
      capture.port.onmessage = ({ data }) => {
        this.recent = [...this.recent.slice(1 - ROOM_BLOCKS), data];
        this.sink?.(data);
      };
      context.createMediaStreamSource(stream).connect(capture).connect(context.destination);
    } catch (error) {
      if (this.#context !== context) return;
      this.close();
      throw error;
    }
  }

  wake() {
    if (this.#context && this.#context.state !== "running") this.#context.resume();
  }

  close() {
    for (const track of this.#stream?.getTracks() ?? []) track.stop();
    this.#context?.close();
    this.#context = this.#stream = this.sink = null;
    this.recent = [];
  }
}
