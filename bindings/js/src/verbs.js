/** The package's functions. tokeru.d.ts documents them. */

import { Engine } from "./engine.js";
import { EngineError, InputError, ShortfallError, say } from "./errors.js";
import { fromBase64, isBytes, Puzzle, toJson, toKeys } from "./values.js";

/** @typedef {Record<string, any>} Options */

/**
 * @param {string} entry
 * @param {URL[]} modules
 * @returns {Omit<typeof import("./tokeru.js"), "Puzzle" | "InputError" | "ShortfallError" | "EngineError">}
 */
export function bind(entry, modules) {
  const engine = new Engine(entry, modules);

  /** @type {(name: string, options?: Options) => Promise<any>} */
  async function call(name, { signal, ...options } = {}) {
    const body = toJson(toKeys(options));
    const answer = await engine.ask({ sort: "call", name: String(name), body }, options.lang, signal);
    if (answer.status === "error") throw new InputError(answer);
    return answer;
  }

  /** @type {(name: string, request?: Options, options?: Options) => Promise<any>} */
  async function route(name, request = {}, { signal, seconds } = {}) {
    const refusal = (/** @type {string} */ error) => ({ status: "error", error });
    const language = request?.lang;
    const isTime = seconds == null || (typeof seconds === "number" && seconds >= 0);
    if (!isTime) return refusal(say("seconds", language));
    try {
      const body = toJson(request);
      const answer = await engine.ask({ sort: "route", name: String(name), body, seconds }, language, signal);
      return answer ?? refusal(say("route", language, name));
    } catch (error) {
      if (error instanceof EngineError) return refusal(error.message);
      throw error;
    }
  }

  /** @type {(answer: {puzzles: object[], warnings: string[][]}) => any[]} */
  function puzzlesOf({ puzzles, warnings }) {
    return puzzles.map((record, index) =>
      Object.defineProperty(new Puzzle(record), "warnings", { value: warnings[index] }),
    );
  }

  /** @type {(input: unknown, options?: Options) => Promise<any[]>} */
  async function read(input, options) {
    const answer = await call("read", { ...options, [isBytes(input) ? "file" : "puzzle"]: input });
    return puzzlesOf(answer);
  }

  /** @type {(kind: string, options?: Options) => Promise<any[]>} */
  async function generate(kind, options) {
    const seed = options?.seed ?? Math.floor(Math.random() * 2 ** 32);
    const answer = await call("generate", { ...options, kind, seed });
    const puzzles = puzzlesOf(answer);
    if (answer.status) throw new ShortfallError({ ...answer, puzzles });
    return puzzles;
  }

  /** @type {(plan: string, options?: Options) => Promise<any>} */
  async function book(plan, options) {
    const encoder = new TextEncoder();
    const given = Object.entries(options?.files ?? {});
    const files = given.map(([name, file]) => [name, typeof file === "string" ? encoder.encode(file) : file]);
    const answer = await call("book", { ...options, plan, files: Object.fromEntries(files) });
    const puzzles = answer.puzzles.map((/** @type {object} */ record) => new Puzzle(record));
    return { ...answer, file: fromBase64(answer.file), puzzles };
  }

  /** @type {(name: string) => (puzzle: unknown, options?: Options) => Promise<any>} */
  const onPuzzle = (name) => async (puzzle, options) => {
    if (isBytes(puzzle)) throw new InputError({ error: say("bytes", options?.lang) });
    return call(name, { ...options, puzzle });
  };

  /** @type {(answer: any, key: string) => any} */
  const withBytes = (answer, key) => ({ ...answer, [key]: answer[key] ? fromBase64(answer[key]) : null });

  return {
    solve: onPuzzle("solve"),
    optimise: onPuzzle("optimise"),
    count: onPuzzle("count"),
    hint: onPuzzle("hint"),
    grade: onPuzzle("grade"),
    check: (puzzle, answer, options) => onPuzzle("check")(puzzle, { ...options, answer }),
    assist: onPuzzle("assist"),
    generate,
    read,
    convert: (puzzle, to, options) => onPuzzle("convert")(puzzle, { ...options, to }),
    render: async (puzzle, options) => withBytes(await onPuzzle("render")(puzzle, options), "file"),
    book,
    compare: onPuzzle("compare"),
    certify: async (puzzle, options) => withBytes(await onPuzzle("certify")(puzzle, options), "certificate"),
    verify: (puzzle, certificate, options) => onPuzzle("verify")(puzzle, { ...options, certificate }),
    moves: onPuzzle("moves"),
    play: async (puzzle, move, options) => {
      const answer = await onPuzzle("play")(puzzle, { ...options, move });
      return { ...answer, record: new Puzzle(answer.record) };
    },
    survey: (kind, options) => call("survey", { ...options, kind }),
    kinds: async (options) => (await call("kinds", options)).kinds,
    puyo: {
      fire: onPuzzle("puyo fire"),
      longest: onPuzzle("puyo longest"),
      repair: onPuzzle("puyo repair"),
      reduce: (numbers, options) => call("puyo reduce", { ...options, numbers }),
      sequence: (seed, options) => call("puyo sequence", { ...options, seed }),
    },
    sliding: { census: (size, options) => call("sliding census", { ...options, size }) },
    call,
    route,
  };
}
