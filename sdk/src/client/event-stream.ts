export interface ServerEvent {
  event: string;
  id: string | null;
  data: string;
}

const blank = (): ServerEvent => ({ event: 'message', id: null, data: '' });

/** Reads server-sent events from text that may be cut anywhere. */
export function eventReader(onEvent: (event: ServerEvent) => void): (text: string) => void {
  let unfinished = '';
  let event = blank();

  function read(line: string): void {
    const [prefix = '', field] = /^(event|id|data): ?/.exec(line) ?? [];
    const value = line.slice(prefix.length);
    if (field === 'data') event.data += `${value}\n`;
    else if (field) event[field as 'event' | 'id'] = value;
    else if (line === '') {
      const whole = event;
      event = blank();
      if (whole.data) onEvent(whole);
    }
  }

  return (text) => {
    const lines = text.split('\n');
    lines[0] = unfinished + lines[0]!;
    unfinished = lines.pop()!;
    for (const line of lines) read(line.endsWith('\r') ? line.slice(0, -1) : line);
  };
}
