// Plays what the server sends. A block's first sample is its channel: the Keeper, or an aside.

const FORMS = [
  { channels: 2, rate: 48000 },
  { channels: 1, rate: 24000 },
];
// Seconds held back against uneven Wi-Fi. It grows with each gap, and every reply waits for it.
const LEAST_SLACK = 0.03;
const MOST_SLACK = 0.25;
const MOST_BEHIND = 1;

export class Speaker {
  #context = new AudioContext({ sampleRate: FORMS[0].rate, latencyHint: "interactive" });
  #slack = LEAST_SLACK;
  #ends = 0;
  #skipping = false;
  /** @type {AudioBufferSourceNode | null} */
  #aside = null;

  /** @param {() => void} changed told when it starts or stops being audible */
  constructor(changed) {
    this.#context.onstatechange = changed;
  }

  get audible() {
    return this.#context.state === "running";
  }

  /** A browser allows this only after a touch or a key. */
  wake() {
    if (!this.audible) this.#context.resume();
  }

  /** @param {Int16Array} block */
  play(block) {
    if (!this.audible || block.length < 3) return;
    const { channels, rate } = FORMS[block[0]];
    const buffer = this.#context.createBuffer(channels, (block.length - 1) / channels, rate);
    for (let channel = 0; channel < channels; channel++) {
      const samples = buffer.getChannelData(channel);
      for (let n = 0; n < samples.length; n++) {
        samples[n] = block[1 + n * channels + channel] / 32768;
      }
    }
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    if (block[0] === 0) this.#follow(source, buffer.duration);
    else this.#interject(source);
  }

  /** The microphone is about to open, and should not hear it. */
  stopAside() {
    this.#aside?.stop();
    this.#aside = null;
  }

  /** @param {AudioBufferSourceNode} source */
  #interject(source) {
    this.stopAside();
    this.#aside = source;
    source.start();
  }

  /** @param {AudioBufferSourceNode} source @param {number} seconds */
  #follow(source, seconds) {
    const now = this.#context.currentTime;
    if (this.#ends < now) {
      const stumbled = now - this.#ends < 0.04; // A longer gap is a pause in the speech.
      const slack = stumbled ? this.#slack * 1.5 : this.#slack * 0.9;
      this.#slack = Math.min(Math.max(slack, LEAST_SLACK), MOST_SLACK);
      this.#ends = Math.round((now + this.#slack) * FORMS[0].rate) / FORMS[0].rate;
    }
    // Far behind after a stall, it catches up in one skip. Many small ones would garble the words.
    this.#skipping = this.#ends - now > (this.#skipping ? MOST_SLACK : MOST_BEHIND);
    if (this.#skipping) return;
    source.start(this.#ends);
    this.#ends += seconds;
  }
}
