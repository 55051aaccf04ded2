/** The shapes of what the server sends. This file has no code, and is not served. */

/** @typedef {[number, number]} Point */
/**
 * @typedef {object} Shape
 * @property {string} shape
 * @property {Point} [at] Only a polygon has none.
 * @property {Point[]} [points]
 * @property {Point} [span]
 * @property {Point} [to]
 * @property {string} [ink]
 * @property {string} [stroke]
 * @property {string} [text]
 * @property {string | null} [sign]
 * @property {number} [size]
 * @property {number | null} [style]
 * @property {number[]} [rgb]
 * @property {boolean} [shaded]
 * @property {string} [tone]
 * @property {string | null} [fill] A tone.
 * @property {number} [radius]
 * @property {number} [rim] The width of an outline.
 * @property {number} [width]
 * @property {boolean} [dashed]
 * @property {boolean} [slanted]
 */
/**
 * @typedef {object} Grip How a sprite is dragged.
 * @property {number} target The one on which it is picked up.
 * @property {string[]} carries The ids of the sprites that come along.
 * @property {number[]} fits The targets that are known to take it.
 * @property {Point | null} rail The one step along which it slides, if it cannot be lifted.
 */
/**
 * @typedef {object} Sprite A thing of a game, such as a card.
 * @property {string} art
 * @property {Point} at Its top left corner.
 * @property {Point} span
 * @property {string} [id] It stays from one scene to the next.
 * @property {string} [text]
 * @property {number} [style]
 * @property {string[]} [looks] Words for its state.
 * @property {Point[]} [via] Where it has been on the way here.
 * @property {Grip} [grip]
 */
/**
 * @typedef {object} Scene The shapes alone are a whole picture.
 * @property {Point} size
 * @property {Shape[]} shapes
 * @property {Sprite[]} [sprites]
 * @property {[number, number][]} [stand_ins] The ranges of shapes that the sprites replace, without their ends.
 */
/** @typedef {{kind: string, title?: string, author?: string, [key: string]: unknown}} PuzzleRecord */
/** @typedef {{record: PuzzleRecord, desk: Record<string, unknown>, editing: boolean}} Sitting */
/** @typedef {{tap?: number, alternate?: boolean, stroke?: number, drag?: number, to?: number, button?: string, cursor?: number | null}} Gesture */
/** @typedef {{id: string, label: string, key: string | null, on: boolean | null, slow: boolean}} Button */
/**
 * @typedef {object} View
 * @property {Scene} scene
 * @property {Scene[]} frames
 * @property {{at: Point, span: Point, count: Point}[]} targets
 * @property {"nothing" | "paint" | "drop"} drag
 * @property {"free" | "straight" | "cells" | "sides" | "rectangle"} course The way that a drag takes.
 * @property {"nothing" | "arrow" | "aim"} sweep What a drag means that picks up no sprite.
 * @property {{at: Point, span: Point, target: number}[]} zones Wider places that count as targets.
 * @property {boolean} refused Whether the last gesture was.
 * @property {Button[][]} buttons
 * @property {string} help
 * @property {string} message
 * @property {boolean} finished
 * @property {boolean} stays Whether a hint's picture is left out.
 */
/** @typedef {{key: string, takes: string, help: string, choices?: string[], sets?: boolean}} Option */
/**
 * @typedef {object} Report
 * @property {string} status
 * @property {string} text
 * @property {Scene} [scene] The editor's board, with what the verdict has found.
 * @property {Scene[]} [scenes] Two solutions of an ambiguous draft.
 * @property {{text: string, marks: Shape[]}[]} [reveals] The stages of a hint. Each text includes the one before.
 * @property {{sitting: Sitting, gestures: Gesture[]}} [apply] What makes a hint's move, or takes back the mistakes.
 * @property {Gesture[][]} [steps]
 * @property {boolean} [isStuck] Whether only the player's position is known to have no solution.
 */
/**
 * @typedef {object} Kind
 * @property {string} kind
 * @property {string} title Its name for people.
 * @property {string[]} engines
 * @property {string[]} formats
 * @property {PuzzleRecord[]} examples
 * @property {boolean} edits
 * @property {boolean} generates
 * @property {string} rules A few lines.
 * @property {boolean} moves Whether a solution is a sequence of moves.
 * @property {boolean} optimises Whether a solution can be shortened.
 * @property {Option[]} options Those of `generate`.
 */
/**
 * What a page's `mount(root, context)` is given.
 * @typedef {object} Context
 * @property {import("./desk.js").Desk} desk
 * @property {Kind[]} kinds
 * @property {(page: import("./header.js").PageName) => void} show
 * @property {(record: PuzzleRecord, editing?: boolean) => Promise<void>} open Opens a puzzle, and shows its page.
 * @property {(kind: string) => void} introduce Shows a kind's rules, and the ways to start one.
 */
/**
 * What `mount` returns. A page is mounted once, while it is hidden and before the desk has a puzzle.
 * @typedef {object} Page
 * @property {() => unknown} enter It has come into view, or the Open dialog has closed.
 * @property {() => unknown} leave It is hidden, or the Open dialog covers it.
 * @property {() => unknown} translate The language has changed, and `kinds` with it.
 * @property {(event: KeyboardEvent) => boolean} [key] Takes a key that was not typed into a field, and says if it meant anything.
 */

export {};
