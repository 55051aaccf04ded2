/** The errors that the package throws, and the few sentences that no module can say for itself. */

const en = {
  memory: "Tokeru ran out of memory. A lower memoryLimit makes a search give up in time.",
  stack: "Tokeru ran out of stack.",
  bug: "Tokeru failed, and this is a bug: {}",
  load: "Tokeru could not be loaded: {}",
  route: "There is no route named {}.",
  seconds: "The option seconds must be a number that is not negative.",
  bytes: "A puzzle is a record or a text. The function read takes the bytes of a file.",
  twice: "The option {} is given twice.",
  rounded: "The option {} is above 2⁵³, where numbers are rounded. Give it as a BigInt or a string.",
};

/** @type {typeof en} */
const ja = {
  memory: "メモリが足りなくなりました。memoryLimit を下げると、その前に探索を打ち切れます。",
  stack: "スタックが足りなくなりました。",
  bug: "Tokeru のバグで失敗しました：{}",
  load: "Tokeru を読み込めませんでした：{}",
  route: "{} というルートはありません。",
  seconds: "オプション seconds には0以上の数を指定してください。",
  bytes: "パズルはレコードかテキストで渡してください。ファイルのバイト列は read で読めます。",
  twice: "オプション {} が二度指定されています。",
  rounded: "オプション {} は 2⁵³ を超えていて丸められます。BigInt か文字列で指定してください。",
};

/**
 * @param {keyof typeof en} id
 * @param {unknown} language
 * @param {unknown} [detail]
 */
export function say(id, language, detail) {
  const sentences = /^ja\b/i.test(String(language)) ? ja : en;
  return sentences[id].replace("{}", () => String(detail));
}

export class InputError extends Error {
  name = "InputError";

  /** @param {{error: string, cause?: string, line?: number, column?: number}} refusal */
  constructor({ error, cause = "malformed", line, column }) {
    super(error, { cause });
    this.line = line;
    this.column = column;
  }
}

export class ShortfallError extends Error {
  name = "ShortfallError";

  /** @param {{text: string, status: string, limit?: string, puzzles: object[]}} answer */
  constructor({ text, status, limit, puzzles }) {
    super(text);
    this.status = status;
    this.limit = limit;
    this.puzzles = puzzles;
  }
}

export class EngineError extends Error {
  name = "EngineError";

  /**
   * @param {"memory" | "stack" | "bug" | "load"} cause
   * @param {unknown} language
   * @param {unknown} [detail]
   */
  constructor(cause, language, detail) {
    super(say(cause, language, detail), { cause });
  }
}
