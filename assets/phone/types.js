// What the table sends, for the type checker alone. A table is the presenter's `SeatScreen`, with
// a few fields that game/phones/seat.py adds. Cards are written "3S 10H".

/**
 * @typedef {{text: string, detail?: string, tone?: string}} Message
 * @typedef {{text?: string, stale?: boolean}} Reply
 * @typedef {{name: string, portrait: string, colour: string, own?: boolean,
 *   known?: number}} Person
 * @typedef {{seat: number, player: Person, count: number, held: string, score: string,
 *   on_turn: boolean, tag: string, kind: string, badge: string, medal: number, playing: boolean,
 *   mood: string, known: string}} Plate
 * @typedef {{name: string, label: string, slot: string, enabled: boolean, primary: boolean,
 *   irreversible: boolean, on: boolean | null, note: string}} Action
 * @typedef {{title: string, text: string, answers: Action[]}} Question
 * @typedef {{seat: number, name: string, cards: string, words: string}} TrickMove
 * @typedef {{seat: number | null, player: Person, place: number, standing: string,
 *   total: number | null}} Place
 * @typedef {Place & {points: number, cards: string, luck: string,
 *   lines: {points: number, words: string}[]}} ResultRow
 * @typedef {{number: number, title: string, reason: string, winner: number,
 *   rows: ResultRow[], heading?: string}} Result
 */

/**
 * @typedef {object} Table
 * @property {"table"} screen
 * @property {string} at The position, which every press quotes.
 * @property {string} tap The id of the latest tap that the table has taken in.
 * @property {string} deal
 * @property {number} rewinds
 * @property {number} seat
 * @property {number[]} others From left to right.
 * @property {string[]} names By seat, as sentences give them.
 * @property {string} title
 * @property {string} rating
 * @property {string} rules Their name.
 * @property {string} code That of the rules.
 * @property {string} cloth
 * @property {Standing} [evening]
 * @property {boolean} [large] Whether its player needs large cards.
 * @property {string} [language] Its player's own, if one has been chosen for them.
 * @property {Action[]} actions
 * @property {Question | null} question
 * @property {Message} message
 * @property {boolean} calling
 * @property {number} chop_seconds
 * @property {{title: string, words: string} | null} prompt
 * @property {{title: string, note: string,
 *   lines: {words: string, figure: string, met: boolean | null}[]} | null} aims
 * @property {Plate[]} plates
 * @property {{groups: string[], selected: string, dimmed: string, marked: string}} hand
 * @property {{move: string, reason: string, title: string, risk: string,
 *   steps: {cards: string, role: string, label: string, text: string}[]} | null} plan
 * @property {TrickMove[]} pile
 * @property {TrickMove[]} trick
 * @property {TrickMove[]} last_trick
 * @property {{rank: string, unseen: string, own: string, played: string}[]} tracker
 * @property {string} suits From low to high.
 * @property {{number: number, headline: string, text: string}[]} news
 * @property {{number: number, seat: number, text: string}[]} remarks
 * @property {Result | null} result
 * @property {boolean} earlier Whether the result is of the game before this one.
 * @property {{title: string, places: Place[]} | null} standings
 * @property {{players: Person[], rows: {number: number, points: string[]}[],
 *   totals: string[]}} sheet
 */

/**
 * @typedef {{cards: string, on: string, table: string, verdict: boolean | null,
 *   caption: string}} Example
 * @typedef {{term: string, text: string, house: boolean, figures: [string, string][],
 *   examples: Example[]}} Rule
 * @typedef {{title: string, entries: Rule[]}} Section
 * @typedef {{code: string, primer: Section[], rules: Section[],
 *   terms: {name: string, forms: string[], entries: Rule[]}[]}} Guide
 */

/**
 * @typedef {{title: string, note: string, own: string, news: string, why: string, round: string,
 *   edition: number, rows: {player: Person, place: number, games: string, points: number,
 *   average: string, reached: string}[]}} Standing
 * @typedef {{number: number, title: string, points: string, own: boolean}} ListedGame
 * @typedef {{screen: "choose", people: Person[], typed: string, here: Person[],
 *   portraits: string[], portrait: string}} Choose
 * @typedef {{screen: "lobby" | "bench", status: string, ended: boolean, on_phone: boolean,
 *   large: boolean, people: Person[], title: string, code: string, rules: string[],
 *   evening: Standing, result: Result | null, pad: Pad | null, scoring: boolean,
 *   tables: [number, string][],
 *   watch: {table: number, names: string[], plates: Plate[], top: TrickMove | null,
 *   message: string} | null, language: string, disowning: string}} Bench
 * @typedef {{screen: "door", problem: string, question: string, note: string,
 *   answer?: string}} Door
 * @typedef {{screen: "connecting" | "knocking" | "resting"}} Notice
 * @typedef {Choose | Bench | Door | Notice} Entry
 * @typedef {Entry | Table} Screen
 */

/**
 * @typedef {{name: string, label: string, note: string, player: Person | null, on: boolean | null,
 *   enabled: boolean, primary: boolean, guarded: boolean, points: number | null}} Key
 * @typedef {{kind: string, title: string, keys: Key[], note: string}} KeyGroup
 * @typedef {{player: Person, standing: string, points: number,
 *   lines: {points: number, words: string}[]}} PadRow
 * @typedef {{title: string, tabs: Key[], groups: KeyGroup[], rows: PadRow[], message: string,
 *   saved: boolean, problem: string, actions: Key[], opening: string, unsaved: boolean}} Pad
 */

export {};
