// The types of every entry of the package. Results have the keys of the command line's records.

export type Level = "easy" | "medium" | "hard" | "expert";
export type Limit = "time" | "memory" | "nodes" | "cancelled" | "unseen";
/** A whole number. Above 2⁵³ it is a decimal string. */
export type Integer = number | string;
/** Its shape depends on the kind: a text, rows, numbers, or the digit of each letter. */
// biome-ignore lint/suspicious/noExplicitAny: a caller knows the kind, and should not have to cast.
export type Solution = any;

/** A puzzle as JSON: its `kind`, and that kind's keys. */
export interface PuzzleRecord {
  kind: string;
  id?: string | number;
  title?: string;
  author?: string;
  solution?: Solution;
  level?: string;
  score?: number;
  seed?: Integer;
  [key: string]: unknown;
}

/** A record, or a text in any format. A text is never taken for the name of a file. */
export type PuzzleInput = string | Puzzle | PuzzleRecord | Record<string, unknown>;

/** A puzzle that was read or generated. Its record's keys are its properties. */
export class Puzzle {
  constructor(record: PuzzleRecord);
  kind: string;
  id?: string | number;
  title?: string;
  author?: string;
  solution?: Solution;
  level?: string;
  score?: number;
  seed?: Integer;
  /** What `read` accepted or `generate` made but you should know. It is no part of the record. */
  readonly warnings?: string[];
  [key: string]: unknown;
  /** A copy of its record. */
  to_dict(): PuzzleRecord;
  toJSON(): PuzzleRecord;
}

/** A puzzle or an option that cannot be read. The line and the column count from 1. */
export class InputError extends Error {
  cause: "malformed" | "too-large" | "unsupported";
  line?: number;
  column?: number;
}

/** `generate` made fewer puzzles than were ordered. */
export class ShortfallError extends Error {
  /** `impossible` is a proof that there is no such puzzle. */
  status: "impossible" | "unknown";
  limit?: Limit;
  /** Those that it did make. */
  puzzles: Puzzle[];
}

/** A module failed or could not be loaded. Other calls, and later ones, are not harmed. */
export class EngineError extends Error {
  cause: "memory" | "stack" | "bug" | "load";
}

/** What every call takes. Each option also has the name of its flag in snake_case, such as `time_limit`. */
export interface Options {
  /** Stops the call, which rejects with the signal's reason. */
  signal?: AbortSignal;
  /** In seconds. */
  timeLimit?: number;
  /** Unlike time, this gives the same result on every machine. */
  nodeLimit?: number | bigint | string;
  /** In bytes, or such as `"500M"`. The default is 1 GiB. */
  memoryLimit?: number | string;
  /** The language of sentences: `en`, which is the default, or `ja`. */
  lang?: string;
  /** The options of one kind, such as Klondike's `draw`. An unknown one is an InputError. */
  [option: string]: unknown;
}

export interface ReadOptions extends Options {
  /** The kind of a text that does not name its own. */
  kind?: string;
  /** The name of its file, whose extension may name the kind. */
  name?: string;
}

export interface VerbOptions extends ReadOptions {
  /** Whether the result has a `scene`. */
  scene?: boolean;
}

export type Metric = "moves" | "pushes";

export interface SolveOptions extends VerbOptions {
  /** Stop at the first solution, and leave uniqueness open. */
  first?: boolean;
  /** List all `solutions`. */
  all?: boolean;
  /** Tell the `steps` that a person would take. */
  explain?: boolean;
  optimal?: Metric;
  engine?: string;
}

export interface HintOptions extends VerbOptions {
  /** How much to give away: 1 where to look, 2 the idea, 3 the move. */
  stage?: 1 | 2 | 3;
  /** Use only what a player can see. */
  fair?: boolean;
}

export type Size = number | string | [width: number, height: number];

export interface GenerateOptions extends Options {
  count?: number;
  /** The same seed gives the same puzzles as on the command line. The default is a random one. */
  seed?: number | bigint | string;
  level?: Level;
  /** A side, `"WxH"`, or a width and a height. */
  size?: Size;
  symmetry?: string;
  clues?: number;
  layout?: string;
  /** The bytes of a nonogram's picture. */
  picture?: Uint8Array | ArrayBuffer;
  /** Puzzles that must not come again. */
  exclude?: PuzzleInput | PuzzleInput[];
}

/** Both numbers count from 1 at the top left. */
export interface Cell {
  row: number;
  column: number;
}

/** A picture as shapes, in units of one cell. */
export interface Scene {
  size: [width: number, height: number];
  shapes: { shape: string; [key: string]: unknown }[];
}

export interface Result<Status extends string = string> {
  id?: string | number | null;
  kind?: string;
  /** `unknown` means that a `limit` ran out. */
  status: Status | "unknown";
  limit?: Limit;
  /** The result for people. */
  text: string;
  scene?: Scene;
  /** The keys that only one kind has. */
  [key: string]: unknown;
}

export interface Fault {
  /** The rule's name, which is the same in every language. */
  rule: string;
  message: string;
  at?: Cell[];
  [key: string]: unknown;
}

export interface Stages {
  look: string;
  idea?: string;
  chain?: { text: string; at: Cell[] }[];
  move?: string;
  /** The cells of the clues and marks that it uses. */
  uses: Cell[];
}

export interface Step {
  reason: string;
  at?: Cell[];
  stages?: Stages;
  [key: string]: unknown;
}

export interface Solved extends Result<"solved" | "unsolvable"> {
  solution?: Solution;
  /** True is a proof, and null means that it is not settled. */
  unique?: boolean | null;
  other_solution?: Solution;
  solutions?: Solution[];
  complete?: boolean;
  steps?: Step[];
  length?: number;
  optimal?: boolean | null;
  lower_bound?: number;
  reason?: string;
  nodes?: Integer;
  seconds?: number;
}

export interface Counted extends Result<"counted"> {
  count?: Integer;
  at_least?: Integer;
  nodes: Integer;
  seconds: number;
}

export interface Hint extends Result<"hint" | "mistake" | "solved" | "ambiguous" | "stuck" | "unsolvable"> {
  at?: Cell[];
  reason?: string;
  stages?: Stages;
  faults?: Fault[];
}

export interface Grade extends Result<"graded" | "unsolvable" | "ambiguous"> {
  level?: Level;
  score?: number;
}

export interface Judgement extends Result<"correct" | "wrong"> {
  faults: Fault[];
}

export type Claim = "unique" | "unsolvable" | "optimal" | "ambiguous" | "solvable";

export interface Certified extends Solved {
  /** Both are null if a limit ran out. */
  claim: Claim | null;
  certificate: Uint8Array | null;
}

export interface Verification extends Result<"verified" | "rejected"> {
  claim?: Claim;
  lemmas?: string[];
  flaw?: string;
  line?: number;
  reason?: string;
}

export interface Kind {
  kind: string;
  title: string;
  engines: string[];
  formats: string[];
  examples: PuzzleRecord[];
  edits: boolean;
  generates: boolean;
  /** The kind's own options of `generate`. */
  options: { key: string; takes: string; choices?: string[]; help: string }[];
}

/** Finds a solution, and proves it unique or finds a second. */
export function solve(puzzle: PuzzleInput, options?: SolveOptions): Promise<Solved>;

/** Shortens the `solution` that a puzzle of moves comes with. The other measure breaks ties. */
export function optimise(puzzle: PuzzleInput, options?: VerbOptions & { by?: Metric }): Promise<Solved>;

/** Counts the solutions. */
export function count(puzzle: PuzzleInput, options?: VerbOptions): Promise<Counted>;

/** The next step from the record's `progress`, or the mistake in that. */
export function hint(puzzle: PuzzleInput, options?: HintOptions): Promise<Hint>;

/** How hard the puzzle is for a person. */
export function grade(puzzle: PuzzleInput, options?: VerbOptions): Promise<Grade>;

/** Judges an answer, or without one the record's `answer`. One that cannot be read is wrong, and no error. */
export function check(puzzle: PuzzleInput, answer?: unknown, options?: VerbOptions): Promise<Judgement>;

/** Helps with a draft: what it forces, where it is open, the clues that it does not need, and a repair. */
export function assist(puzzle: PuzzleInput, options?: VerbOptions): Promise<Result>;

/** Makes puzzles, each under the limits. It throws a ShortfallError if it cannot make them all. */
export function generate(kind: string, options?: GenerateOptions): Promise<Puzzle[]>;

/** Every puzzle of a text, or of a file's bytes in any encoding. The first bad one is an InputError. */
export function read(input: PuzzleInput | Uint8Array | ArrayBuffer, options?: ReadOptions): Promise<Puzzle[]>;

/** Writes a puzzle in a format. The warnings name what that format cannot hold. */
export function convert(
  puzzle: PuzzleInput,
  to: string,
  options?: ReadOptions & { solve?: boolean; optimal?: Metric },
): Promise<{ text: string; warnings: string[] }>;

/** Draws a picture file. An SVG, which is the default, also comes as `text`. */
export function render(
  puzzle: PuzzleInput,
  options?: ReadOptions & { format?: "svg" | "png" | "pdf"; solution?: boolean },
): Promise<{ file: Uint8Array; text?: string }>;

/** Makes a PDF book from the TOML text of a plan. `files` has the content of each file that the plan names. */
export function book(
  plan: string,
  options?: Options & { files?: Record<string, string | Uint8Array | ArrayBuffer>; seed?: number | bigint | string },
): Promise<{ file: Uint8Array; puzzles: Puzzle[]; pages: number; warnings: string[] }>;

/** Runs several engines on one puzzle, or all that its kind has. */
export function compare(
  puzzle: PuzzleInput,
  options?: ReadOptions & { engines?: string[]; optimal?: Metric },
): Promise<{ engines: { engine: string; status: string; [key: string]: unknown }[]; text: string }>;

/** Solves a puzzle, and writes a certificate of the verdict. */
export function certify(
  puzzle: PuzzleInput,
  options?: ReadOptions & { optimal?: Metric; lemmas?: "all" | "none" },
): Promise<Certified>;

/** Checks a certificate against a puzzle, by the rules alone. */
export function verify(
  puzzle: PuzzleInput,
  certificate: Uint8Array | ArrayBuffer,
  options?: ReadOptions,
): Promise<Verification>;

/** The legal moves of Klondike, Puyo, sliding tiles or Sokoban. */
export function moves(puzzle: PuzzleInput, options?: ReadOptions): Promise<{ moves: string[]; finished: boolean }>;

/** The puzzle after one of those moves. */
export function play(
  puzzle: PuzzleInput,
  move: string,
  options?: ReadOptions,
): Promise<{ record: Puzzle; finished: boolean }>;

/** Measures Klondike's win rate, or the ways to shuffle sliding tiles, with the options of `tokeru survey`. */
export function survey(
  kind: "klondike" | "sliding",
  options?: Options,
): Promise<{ records: Record<string, unknown>[]; warnings: string[] }>;

/** The kinds of this entry. */
export function kinds(options?: Options): Promise<Kind[]>;

/** The commands of `tokeru puyo`. */
export const puyo: {
  fire(puzzle: PuzzleInput, options?: VerbOptions): Promise<Result>;
  longest(puzzle: PuzzleInput, options?: VerbOptions): Promise<Result>;
  repair(puzzle: PuzzleInput, options?: VerbOptions & { intended?: Solution }): Promise<Result>;
  reduce(numbers: number[], options?: Options & { partition?: number[][] }): Promise<PuzzleRecord>;
  sequence(seed: number, options?: Options): Promise<{ seed: number; puyos: string }>;
};

/** The commands of `tokeru sliding`. */
export const sliding: {
  census(size: Size, options?: Options): Promise<{ status: string; states?: number; states_by_depth?: number[] }>;
};

/** Any verb by its name, with its `puzzle` among the options. The answer is plain JSON, with bytes in base64. */
export function call(name: string, options?: Options): Promise<Record<string, unknown>>;

/**
 * One of the studio's routes, with the server's budgets. `seconds` asks for less time. As from the server, a
 * failure is an answer with the `status` `error`, so only the signal makes it reject.
 */
export function route(
  name: string,
  request?: object,
  options?: { signal?: AbortSignal; seconds?: number },
  // biome-ignore lint/suspicious/noExplicitAny: each route has an answer of its own.
): Promise<any>;
