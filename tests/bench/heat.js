// Times each contender once on one list of puzzles. This file also runs in browsers.

/** Milliseconds that a call takes, and what it returns. */
export function timed(call) {
  const start = performance.now();
  const value = call();
  return [performance.now() - start, value];
}

function timeEach(contender, lines, kind) {
  let nodes = 0;
  const times = lines.map((line) => {
    const [ms, results] = timed(() => contender.solveAll(line, kind));
    nodes += results.nodes ?? contender.lastNodes?.();
    return ms;
  });
  return { times, nodes };
}

/** The whole list gives the mean. A second pass, a puzzle at a time, gives the spread. */
export function runHeat(contenders, text, kind) {
  const lines = text.split('\n');
  return contenders
    .filter((contender) => contender.accepts(kind))
    .map((contender) => {
      const { name, firstOnly = false, wholeSetsOnly } = contender;
      // Without this, whoever goes first pays for waking the processor and filling its caches.
      contender.solveAll(lines.slice(0, Math.ceil(lines.length / 4)).join('\n'), kind);
      const [ms, results] = timed(() => contender.solveAll(text, kind));
      const answers = lines.map((_, index) => results.at(index));
      const { times } = results;
      if (times) return { name, firstOnly, answers, times, ms: times.reduce((a, b) => a + b) };
      const spread = wholeSetsOnly ? {} : timeEach(contender, lines, kind);
      return { name, firstOnly, answers, ms, ...spread };
    });
}
