// A program that uses the installed package. It is type-checked, and then run.

import { InputError, type Puzzle, solve } from "tokeru";
import { check, generate, hint } from "tokeru/sudoku";

const money = await solve("SEND+MORE=MONEY", { timeLimit: 10 });
const [puzzle]: Puzzle[] = await generate("sudoku", { level: "hard", seed: 1n });
const look: string | undefined = (await hint(puzzle, { stage: 1 })).stages?.look;
const { status } = await check(puzzle.to_dict(), puzzle.solution);
const line = await solve("1+=", { kind: "cryptarithm" }).catch((error) => error instanceof InputError && error.line);
console.log(money.solution.M, look?.startsWith("Look"), status, line);

// @ts-expect-error: there is no such level.
export const mistyped = () => generate("sudoku", { level: "fiendish" });
