const redrawMs = 100;
const logEveryMs = 5000;

/** Shows how `work` is getting on, on stderr: as one line that is redrawn on a terminal, and now and then in a log. */
export async function withStatusLine<T>(work: (show: (text: string) => void) => Promise<T>): Promise<T> {
  const {stderr, env} = process;
  const isLive = stderr.isTTY && !env.CI && env.TERM !== 'dumb';
  const startMs = performance.now();
  // A log stays quiet about work that is over in a second.
  let shownMs = isLive ? Number.NEGATIVE_INFINITY : startMs - logEveryMs + 1000;
  const show = (text: string): void => {
    const nowMs = performance.now();
    if (nowMs - shownMs < (isLive ? redrawMs : logEveryMs)) return;
    shownMs = nowMs;
    const line = `${text} (${Math.floor((nowMs - startMs) / 1000)} s)`;
    stderr.write(isLive ? `\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K` : `${line}\n`);
  };
  try {
    return await work(show);
  } finally {
    if (isLive) stderr.write('\r\x1b[K');
  }
}
