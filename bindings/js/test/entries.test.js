// An entry has only its own kinds, whichever module answers.

import assert from "node:assert/strict";
import { test } from "node:test";

const PUZZLES = "cryptarithm klondike nonogram puyo queens sliding slitherlink sokoban sudoku".split(" ");

for (const [entry, kind] of [...PUZZLES.map((name) => [name, name]), ["pencil", "akari"]]) {
  test(`tokeru/${entry}`, async () => {
    const tokeru = await import(`../dist/${entry}.js`);
    const [puzzle] = await tokeru.generate(kind, { level: "easy", seed: 1 });
    assert.equal((await tokeru.solve(puzzle)).status, "solved");
    const names = async () => (await tokeru.kinds()).map((own) => own.kind);
    const before = await names();
    assert.deepEqual(
      before.filter((name) => PUZZLES.includes(name)),
      entry === "pencil" ? [] : [entry],
    );
    const { certificate } = await tokeru.certify(puzzle);
    assert.equal((await tokeru.verify(puzzle, certificate)).status, "verified");
    assert.deepEqual(await names(), before);
  });
}
