// The types of what the game sends, as game/phones/messages.py and game/ui/phone/panels.py define them.
// A field that has its default value is left out, and a callback is `true`.

/**
 * @typedef {[column: number, row: number]} Square
 * @typedef {{id: string, label: string, detail?: string, main?: boolean, chosen?: boolean,
 *   disabled?: string, die?: number, picture?: string}} Choice
 * @typedef {"cross" | "ring" | "dot" | "burst"} Mark
 * @typedef {{label: string, mark?: Mark, colour?: string, free?: boolean, lit?: boolean}} Cell
 * @typedef {{label: string, squares: Square[], colour: string, chosen?: boolean}} Piece
 *
 * @typedef {{kind: "choices", choices: Choice[], title?: string, layout?: "row" | "list"}} Choices
 * @typedef {{kind: "pull", label: string}} Pull
 * @typedef {{kind: "trackpad", label: string, draws?: boolean}} Trackpad
 * @typedef {{kind: "grid", id: string, title: string, rows: Cell[][], tap?: true, pieces?: Piece[],
 *   drag?: true, column_names?: string[], row_names?: string[], small?: boolean}} Grid
 * @typedef {{kind: "entry", id: string, label: string, button: string, longest: number, text?: string}} Entry
 * @typedef {{kind: "photo", label: string}} Photo
 * @typedef {Choices | Pull | Trackpad | Grid | Entry | Photo} Part
 *
 * @typedef {{type: "welcome", token: string, serial: number}} Welcome
 * @typedef {{type: "ping", number: number}} Ping
 * @typedef {{type: "words", language: string, words: Record<string, string>}} Words
 * @typedef {{type: "you", name: string, colour: string, face: string}} You
 * @typedef {{type: "show", moment: number, prompt: string, parts: Part[], your_turn: boolean}} Show
 * @typedef {{type: "refused", why: string}} Refused
 * @typedef {{type: "bye", why: string}} Bye
 * @typedef {Welcome | Ping | Words | You | Show | Refused | Bye} ToPage
 */

/**
 * What a finger did, before it is given its serial, its moment and its time.
 * @typedef {{type: "pulling" | "slide", x: number, y: number}} Move
 * @typedef {{type: "tap", id: string}
 *   | {type: "tapcell", id: string, square: Square}
 *   | {type: "dragpiece", id: string, start: Square, end: Square}
 *   | {type: "enter", id: string, text: string}} Tap
 * @typedef {Move | Tap | {type: "loose", x: number, y: number} | {type: "abandon" | "click"}} Gesture
 */

/**
 * What shows one part. It outlives the panels that carry the part, so it keeps a touch, a text or the focus.
 * @template {Part} P
 * @typedef {{element: HTMLElement, update(part: P, moment: number): void}} View
 */

export {};
