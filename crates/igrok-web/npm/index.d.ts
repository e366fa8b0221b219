/** A position: a game's name with its settings, perhaps another start, and the moves from there. */
export interface Position {
  /** Such as `togyz` or `gomoku:rule=renju`. */
  game: string;
  position?: string;
  moves?: string[];
}

export interface Game {
  name: string;
  about: string;
  /** Each with its values, the default first, such as `rules=standard|960`. */
  settings: string[];
  players: string[];
}

export interface Board {
  game: string;
  position: string;
  /** The seat to move, from 0. */
  turn: number | null;
  /** Whether dice or a deal come next. The moves are then their outcomes. */
  chance: boolean;
  /** The legal moves, for programs. */
  moves: string[];
  /** The same, for people. */
  names: string[];
  /** `1-0`, `0-1` or `1/2-1/2`, once the game is over. */
  result: string | null;
  /** Whose move it is, or how the game ended, as a sentence. */
  status: string;
  seats: string[];
  teams: number[];
  played: { number: string | null; name: string }[];
  /** What igrok's own pages draw the board from. It differs from game to game. */
  scene: unknown;
}

export interface Line {
  move: string;
  name: string;
  line: string[];
  /** In the game's unit, for the mover. */
  score: number | null;
  /** The mover's chances, from 0 to 1. */
  win: number | null;
  /** The plies to a forced end, negative for a loss. */
  mate: number | null;
}

export interface Reason {
  kind: string;
  text: string;
  line: string[];
  motif: string | null;
  marks: { places: string[]; arrows: [string, string][] };
}

export interface Advice extends Line {
  depth: number;
  nodes: number;
  millis: number;
  /** The point of the move first. */
  reasons: Reason[];
  lines: Line[];
  solved: boolean;
}

export interface Judged {
  ply: number;
  seat: number;
  move: string;
  name: string;
  win: number | null;
  verdict: "good" | "inaccuracy" | "mistake" | "blunder";
  motif: string | null;
  reasons: Reason[];
  better: Line;
}

export interface Review {
  moves: Judged[];
  /** For each seat, from 0 to 100. */
  accuracy: number[];
  story: string;
}

export interface Search extends Position {
  /** Such as `search:level=3`. The default is full strength. */
  player?: string;
  nodes?: number;
  depth?: number;
  /** Milliseconds. With no limit, it thinks for a second. */
  movetime?: number;
  lines?: number;
  /** A level plays the same game for the same seed. The default is 0. */
  seed?: number;
}

/** The commonest routes, each with its fields, its answer and its progress. */
export interface Routes {
  games: [Record<string, never>, { games: Game[] }, never];
  moves: [Position, Board, never];
  diagram: [Position & { seat?: number }, { svg: string }, never];
  record: [Position, { text: string }, never];
  analyse: [Search, Advice, Advice];
  review: [Position & { nodes?: number }, Review, { done: number; of: number }];
}

export interface Options<Progress> {
  /** Aborting it ends the search, and rejects the call with the signal's reason. */
  signal?: AbortSignal;
  progress?: (soFar: Progress) => void;
}

export interface Igrok {
  /** Calls a route of igrok's API, in a worker. */
  call<Route extends string>(
    route: Route,
    fields?: Route extends keyof Routes ? Routes[Route][0] : object,
    options?: Options<Route extends keyof Routes ? Routes[Route][2] : any>,
  ): Promise<Route extends keyof Routes ? Routes[Route][1] : any>;
  /** Ends its workers. */
  close(): void;
}

/** A call that was refused. The message names the place and the cause. */
export class IgrokError extends Error {
  /** The id of the cause, which is the same in every language. */
  kind: string | null;
}

export function createIgrok(settings?: {
  language?: "en" | "ru" | "kk";
  /** In a browser, the IndexedDB database that keeps games and studies. With none, they last as long as the page. */
  store?: string;
}): Igrok;
