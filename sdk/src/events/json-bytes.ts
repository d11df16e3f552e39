const encoder = new TextEncoder();
const decoder = new TextDecoder();

const QUOTE = 0x22;
const ZERO = 0x30;
/** Room that is always there after a value, for the punctuation that follows it. */
const SLACK = 16;

/** Not zero if one of four ASCII bytes is a control character, a quote or a backslash: subtracting then borrows. */
function escapesIn(word: number): number {
  return (
    ((word - 0x20202020) | ((word ^ 0x22222222) - 0x01010101) | ((word ^ 0x5c5c5c5c) - 0x01010101)) &
    0x80808080
  );
}

/** Writes JSON straight into a buffer that is used again and again, so that writing makes no garbage. */
export class JsonBytes {
  /** Lowering it takes back what was written. */
  length = 0;
  private bytes = new Uint8Array(SLACK);
  view = new DataView(this.bytes.buffer);

  /** One ASCII character, by its code. */
  mark(code: number): void {
    this.bytes[this.length++] = code;
  }

  value(value: unknown): void {
    if (typeof value === 'string') this.text(value);
    else if (typeof value === 'number' && value >>> 0 === value) this.count(value);
    else this.json(JSON.stringify(value) ?? 'null');
  }

  /** Empties the buffer. */
  take(): string {
    const text = decoder.decode(this.bytes.subarray(0, this.length));
    this.length = 0;
    return text;
  }

  /** Plain ASCII is copied four characters at a time. Anything else takes the long way. */
  private text(text: string): void {
    const { length } = text;
    this.reserve(length);
    const { view } = this;
    const start = this.length + 1;
    let seen = 0;
    let special = 0;
    let at = 0;
    for (; at + 4 <= length; at += 4) {
      const a = text.charCodeAt(at);
      const b = text.charCodeAt(at + 1);
      const c = text.charCodeAt(at + 2);
      const d = text.charCodeAt(at + 3);
      const word = a | (b << 8) | (c << 16) | (d << 24);
      seen |= a | b | c | d;
      special |= escapesIn(word);
      view.setInt32(start + at, word, true);
    }
    for (; at < length; at++) {
      const code = text.charCodeAt(at);
      seen |= code;
      special |= escapesIn(code) & 0x80;
      view.setUint8(start + at, code);
    }
    if (seen >= 0x80 || special !== 0) return this.json(JSON.stringify(text));
    view.setUint8(start - 1, QUOTE);
    view.setUint8(start + length, QUOTE);
    this.length = start + length + 1;
  }

  private count(count: number): void {
    this.reserve(10);
    if (count < 10) return this.mark(ZERO + count);
    let end = this.length + 1;
    for (let limit = 10; limit <= count; limit *= 10) end++;
    for (let at = end - 1, rest = count; at >= this.length; at--, rest = (rest / 10) >>> 0) {
      this.bytes[at] = ZERO + (rest % 10);
    }
    this.length = end;
  }

  private json(json: string): void {
    this.reserve(3 * json.length);
    this.length += encoder.encodeInto(json, this.bytes.subarray(this.length)).written;
  }

  private reserve(room: number): void {
    if (this.length + room + SLACK > this.bytes.length) this.grow(this.length + room + SLACK);
  }

  private grow(size: number): void {
    const larger = new Uint8Array(Math.max(size, 2 * this.bytes.length, 1024));
    larger.set(this.bytes.subarray(0, this.length));
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }
}
