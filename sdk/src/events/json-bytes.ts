const encoder = new TextEncoder();
const decoder = new TextDecoder();

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const ZERO = 0x30;
/** Room that is always there after a value, for the punctuation that follows it. */
const SLACK = 16;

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

  private text(text: string): void {
    const { length } = text;
    this.reserve(length);
    const { bytes } = this;
    let at = this.length;
    bytes[at++] = QUOTE;
    for (let read = 0; read < length; read++) {
      const code = text.charCodeAt(read);
      if (code < 0x20 || code > 0x7e || code === QUOTE || code === BACKSLASH) {
        return this.json(JSON.stringify(text));
      }
      bytes[at++] = code;
    }
    bytes[at++] = QUOTE;
    this.length = at;
  }

  private count(count: number): void {
    this.reserve(10);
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
