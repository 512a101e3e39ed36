// What the table sends, for the type checker alone. game/phones writes each of these.
// Cards are names in the plain notation, with a space between them.

/**
 * @typedef {{text: string, detail?: string, tone?: string}} Message
 * @typedef {Partial<Message> & {stale?: boolean}} Reply
 * @typedef {{name: string, portrait: string, colour: string, own?: boolean}} Person
 * @typedef {Person & {seat: number, count: number, held: string, score: string, turn: boolean,
 *   tag: string, kind: string, known: string}} Plate
 * @typedef {{act: string, label: string, enabled: boolean, primary?: boolean, name?: string,
 *   target?: number, choice?: {title: string, text: string, options: Button[]}}} Button
 * @typedef {{play: Button, pass: Button, hint: Button | null, chop: string, declare: boolean,
 *   answers: Button[], extras: Button[], more: Button[]}} Buttons
 * @typedef {{title: string, won: boolean,
 *   rows: (Plate & {gain: string, cards: string, lines: [string, string][]})[]}} Result
 */

/**
 * @typedef {object} Table
 * @property {"table"} screen
 * @property {string} at The position, which every move must quote.
 * @property {string} deal
 * @property {number} rewinds
 * @property {string} title
 * @property {string[]} rules
 * @property {string} cloth
 * @property {Plate} own
 * @property {Plate[]} others From left to right.
 * @property {{seat: number, cards: string}[]} pile
 * @property {string} caption
 * @property {string[]} hand In groups.
 * @property {string} dimmed
 * @property {string} marked
 * @property {Record<string, string>} spoken The name of each card in sight.
 * @property {Message} message
 * @property {boolean} calling Whether the table is waiting for this seat.
 * @property {number} chop_window Seconds in which to chop or call.
 * @property {Buttons} buttons
 * @property {(Message & {cards: string, last: boolean})[]} hints
 * @property {{number: number, headline: string, text: string}[]} news
 * @property {{number: number, seat: number, word: string, text: string}[]} remarks
 * @property {Result | null} result
 * @property {string[][]} sheet
 */

/**
 * @typedef {{screen: "choose", people: Person[], portraits: string[], portrait: string}} Choose
 * @typedef {{screen: "lobby", people: Person[], places: number, title: string,
 *   rules: string[]}} Lobby
 * @typedef {{screen: "door", problem: string}} Door
 * @typedef {{screen: "connecting" | "knocking" | "resting"}} Notice
 * @typedef {Choose | Lobby | Door | Notice} Entry
 * @typedef {Entry | Table} Screen
 */

export {};
