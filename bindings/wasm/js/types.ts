/** What the functions take and return. Answers have the field names of the command line's JSON. */

/** A row as people type it (`"ABBA"`, `"red blue"`), or one name or number for each block. */
export type Row = string | Iterable<string | number>;

/** A board as text or a Tatham game ID, or its rows from the top. `null` and -1 are empty cells. */
export type Board = string | Iterable<Iterable<string | number | null>>;

/** A place on a board, from 0 at the top left. */
export interface Cell {
  row: number;
  col: number;
}

/** A block put into a row, where it gets the index `at`. */
export interface Shot {
  at: number;
  color: string;
}

/** A click on a row, a click on a board, or a shot or insertion. */
export type Move = number | Cell | Shot;

export type Goal = "clear" | "clicks" | "score";
export type Rules = "samegame" | "tatham" | "popstar" | "blocks";
export type Difficulty = "easy" | "medium" | "hard";

/** Whether a position can be emptied. `losing` is proved; `unknown` means the search ran out. */
export type Verdict = "winning" | "unknown" | "losing";

export interface Progress {
  /** The share of the work or of the time that is spent, from 0 to 1. */
  done: number;
  /** The score of the best game so far, if the solver keeps one. */
  score: number | null;
  /** The blocks that this game leaves. */
  left: number | null;
}

export interface Watched {
  /** Called many times a second. After `"stop"`, searches answer with their best; others throw. */
  onProgress?: (progress: Progress) => unknown;
}

export interface DrawOptions {
  /** Adds `drawing` to the answer: a sentence, the steps as text, or an SVG document. */
  draw?: "summary" | "text" | "svg";
}

export interface SolveOptions extends Watched, DrawOptions {
  /** The bytes that the solver's tables may take. The default is 1 GiB. */
  memory?: number;
}

export interface SearchOptions extends SolveOptions {
  /** The seconds that the search may take. The default is 3, or no limit if `work` is given. */
  time?: number;
  /** The positions that the search may visit, for the same answer on every run. */
  work?: number;
  /** Seeds the search's random choices. The default is 0. */
  seed?: number;
}

export interface RuleOptions {
  /** How groups and the end of the game score. The default is `samegame`, or a Tatham ID's own. */
  rules?: Rules;
  /** The fewest blocks that a click may take. The default is 2, or 1 for `blocks`. */
  minGroup?: number;
}

export interface Drawn {
  /** Present if the `draw` option was given. */
  drawing?: string;
}

export interface RowAnswer extends Drawn {
  /** Whether the row can be emptied, whatever the goal. */
  solvable: boolean;
  left: number;
  /** Each is an index into the row as it stands at that click. */
  clicks: number[];
  score: number;
}

export interface Insertion extends Shot, Drawn {
  /** The blocks that vanish, the new one included if it goes. */
  removed: number;
}

export interface ZumaAnswer extends Drawn {
  /** `null` if the search was cut short. */
  solvable: boolean | null;
  shots: Shot[];
  /** Whether it is proved that no fewer shots do, or that none do. */
  optimal: boolean;
}

export interface ZumaReplay extends Drawn {
  left: number;
  /** The row after the last shot. */
  row: string;
  /** How many blocks each shot removes, its own included. */
  removed: number[];
}

export interface GridAnswer extends Drawn {
  score: number;
  left: number;
  /** Whether it is proved that no game does better for the goal. */
  optimal: boolean;
  /** Whether it is proved that no game empties the board. */
  unclearable: boolean;
  /** Each is a cell of the board as it stands at that click. */
  clicks: Cell[];
}

export interface Hints<Click> extends Drawn {
  /** Every legal click, best first, with the blocks that the best game found after it leaves. */
  hints: { click: Click; size: number; verdict: Verdict; left: number }[];
}

export interface Review extends Drawn {
  /** Whether every click was legal. If not, the other fields are about those before `illegal`. */
  legal: boolean;
  score: number;
  left: number;
  /** Whether the blocks that are left can be emptied. */
  verdict: Verdict;
  /** Whether the puzzle could be emptied before the first click. */
  start: Verdict;
  /** The index of the click that lost the game, if that is proved. */
  fatal_move: number | null;
  illegal: { index: number; reason: string } | null;
}

export interface DealOptions extends Watched {
  /** The colors to draw from. The default is 3. */
  colors?: number;
  /** How many puzzles to make. The default is 1. */
  count?: number;
  /** The same seed gives the same puzzles everywhere. The default is 0. */
  seed?: number;
}

export interface ShotOrder extends DealOptions {
  /** The blocks in each row. The default is 20. */
  length?: number;
}

export interface RowOrder extends ShotOrder {
  /** Only rows that can be emptied, or only rows that cannot. */
  solvable?: boolean;
  /** Only solvable rows from that third of their kind. */
  difficulty?: Difficulty;
  /** Only rows of a named shape, such as `mirror`. */
  family?: string;
}

export interface GridOrder extends DealOptions {
  /** The default is 15. */
  width?: number;
  /** The default is 10. */
  height?: number;
  /** Only boards that can be emptied. */
  solvable?: boolean;
  /** Only solvable boards from that third of their kind. */
  difficulty?: Difficulty;
}

/** How a player fares who clicks at random. */
export interface RandomPlay {
  random_left: number;
  random_wins: number;
}

export interface RowLevel extends RandomPlay {
  row: string;
  solvable: boolean;
  left: number;
  clicks: number[];
}

export interface GridLevel extends RandomPlay {
  board: string;
  /** Its Tatham game ID, if it has at most nine colors. */
  id: string | null;
  /** Clicks that empty it, if it was dealt as solvable. */
  clicks: Cell[] | null;
}

/** Any of the four puzzles. */
export type Puzzle<R = Row, B = Board> =
  | ({ kind: "row"; row: R } & RuleOptions)
  | { kind: "insert"; row: R; palette?: R }
  | { kind: "zuma"; row: R; hand: R }
  | ({ kind: "grid"; board: B } & RuleOptions);

/** A block and its place. A row's blocks are all in row 0. */
export interface Block extends Cell {
  /** Stays the same through the game. */
  id: number;
  /** An index into {@link Position.colors}. */
  color: number;
}

/** A color's name in the puzzle, and the paint that drawings give it. */
export interface Paint {
  name: string;
  hue: string;
  css: string;
}

/** A puzzle after some moves. */
export interface Position {
  colors: Paint[];
  /** The columns at the start. */
  width: number;
  /** The rows at the start. */
  height: number;
  blocks: Block[];
  /** The groups that may be clicked. */
  groups: { ids: number[]; points: number }[];
  /** The colors that may be shot or inserted. */
  hand: number[];
  /** The points, with the end bonus once the game is over. With a hand, the blocks removed. */
  score: number;
  /** Whether the game has ended. */
  over: boolean;
  /** The last move: the blocks as it met them, a new one included, and who vanished in turn. */
  last: { before: Block[]; waves: number[][] } | null;
  /** What remains, as a puzzle of its own. */
  rest: Puzzle<string, string>;
}
