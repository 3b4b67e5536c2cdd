import {
  METHODS,
  MOVE,
  MOVE_KINDS,
  REASON,
  REASON_KINDS,
  TRACE,
} from '../../wasm/generated/layout.js';
import { Job } from '../../core/job.js';
import { choiceOf } from '../../core/options.js';
import { cluesOf } from '../../core/search.js';
import { complete } from '../../core/work.js';
import { wasm } from '../../wasm/full.js';
import { ascending, Names } from './names.js';
import { message, tell } from './words.js';

/** @import { Grid, MoveReason, Moves, Puzzle, TraceOptions } from '../../types/index.js' */
/** @import { Message } from '../../types/messages.js' */
/** @import { Setup } from '../../core/work.js' */
/** @typedef {{ kind: MoveReason['kind'], place: number, value: number, count: number }} ReasonFacts */

/**
 * Reads the puzzle at once. No move takes long, so there is no timeout.
 * @type {(puzzle: Puzzle, options: TraceOptions | undefined, setup: Setup) => Moves}
 */
export function tracing(puzzle, options, setup) {
  const grid = cluesOf(puzzle, options, setup);
  return movesOf(grid, choiceOf(METHODS, options?.method ?? 'plain', 'method'));
}

/** @type {(facts: ReasonFacts, names: Names) => Message} */
function messageOf({ kind, place, value, count }, names) {
  const at = names.at({ cell: place });
  const symbol = names.symbol({ value });
  switch (kind) {
    case 'first blank':
      return message('trace.firstBlank', { at, symbol, count });
    case 'fewest candidates':
      return message('trace.fewestCandidates', { at, symbol, count });
    case 'next value':
      return message('trace.nextValue', { at, symbol, count });
    case 'only value':
      return message('trace.onlyValue', { at, symbol });
    case 'only place':
      return message('trace.onlyPlace', { unit: names.unit({ unit: place }), symbol });
    case 'no value':
      return message('trace.noValue', { at });
    case 'no place':
      return message('trace.noPlace', { unit: names.unit({ unit: place }), symbol });
    case 'all tried':
      return message('trace.allTried', { at });
    case 'was forced':
      return message('trace.wasForced', { at });
  }
}

/** @type {(facts: ReasonFacts, names: Names) => MoveReason} */
function reasonOf(facts, names) {
  const { kind, place } = facts;
  const isOfUnit = kind === 'only place' || kind === 'no place';
  const cells = isOfUnit ? ascending(names.units[place].cells) : [place];
  const { key, params } = messageOf(facts, names);
  return { kind, cells, key, params, text: tell({ key, params }) };
}

/**
 * Gives a function that reads a `sudoku_reason`. A search of millions of moves has only some
 * thousands of different reasons, and each is put into words once.
 * @type {(job: Job, grid: Grid) => (at: number) => MoveReason}
 */
function reasonReader(job, grid) {
  const names = new Names(grid);
  /** @type {Map<number, MoveReason>} */
  const known = new Map();
  return (at) => {
    const code = job.uint16(at + REASON.kind);
    const place = job.uint16(at + REASON.place);
    const value = job.uint16(at + REASON.value);
    const count = job.uint16(at + REASON.count);
    const id = ((place * 32 + value) * 32 + count) * REASON_KINDS.length + code;
    let reason = known.get(id);
    if (!reason) {
      reason = reasonOf({ kind: REASON_KINDS[code], place, value, count }, names);
      known.set(id, reason);
    }
    return reason;
  };
}

/** @type {(grid: Grid, method: number) => Moves} */
function* movesOf(grid, method) {
  const job = new Job(wasm(), 'start_trace', grid, method);
  const readReason = reasonReader(job, grid);
  try {
    for (;;) {
      complete(job.runFor(Infinity));
      const moves = [];
      for (let i = 0; i < job.field(TRACE.count); i++) {
        const at = job.result + TRACE.moves + i * MOVE.sizeof;
        moves.push({
          kind: MOVE_KINDS[job.uint16(at + MOVE.kind)],
          cell: job.uint16(at + MOVE.cell),
          value: job.uint16(at + MOVE.value),
          reason: readReason(at + MOVE.reason),
        });
      }
      if (moves.length === 0) break;
      yield* moves;
    }
  } finally {
    job.end();
  }
  return job.field(TRACE.hasFailed) ? readReason(job.result + TRACE.ending) : undefined;
}
