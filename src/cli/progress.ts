const quietMilliseconds = 700;

/** Runs `work`, and on a terminal shows how far it has come once it takes long enough to wonder. */
export async function withProgress<Result>(
  doing: string,
  work: (onProgress?: (fraction: number) => void) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  if (!stderr.isTTY) return work();
  const started = performance.now();
  let shown = '';
  const show = (line: string): void => {
    if (line !== shown) stderr.write(`\r\x1b[K${line}`);
    shown = line;
  };
  return work((fraction) => {
    if (performance.now() - started > quietMilliseconds) show(`${doing}... ${Math.floor(100 * fraction)}%`);
  }).finally(() => show(''));
}
