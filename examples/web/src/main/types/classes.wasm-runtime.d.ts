/** TeaVM's loader. It returns what the Java class `Library` exports. */
export function load(source: string | ArrayBuffer): Promise<{ exports: Library }>;

/** A parameter that is called `game` or `room` is a stored text. */
export interface Library {
  setLanguage(language: string): void;
  start(rules: string, size: number, walls: number): Game;
  game(game: string, undone: number): Game;
  apply(game: string, action: string): Game;
  room(room: string, now: number): Room;
  refusal(game: string, action: string): string;
  refusalNamed(name: string): string;
  explain(game: string, cell: string): Explanation;
  sgf(text: string, isRoom: boolean, x: string, o: string): string;
  choose(game: string, strength: number): string;
  hint(game: string): string;
  review(game: string, progress: (judgement: Judgement) => void): Record<Side, number>;
}

export type Side = "X" | "O";

/** The seats are 0 and 1, and -1 stands for no seat. */
export interface Game {
  /** The stored text of the game. */
  text: string;
  /** The stored text of the same game before its first action. */
  restart: string;
  rules: string;
  howToWin: string;
  opening: string;
  size: number;
  /** The names of all cells, row by row. `marks` has the same order. */
  cells: string[];
  marks: (Side | "EMPTY" | "WALL")[];
  /** The cells on which each side would make a foul, whether or not it is that side's turn. */
  fouls: Record<Side, string[]>;
  /** An action is a cell such as "h8", or one of "take=x", "declare=3", "offer=g9" and "pass". */
  actions: string[];
  legalActions: string[];
  offers: string[];
  sideToMove: Side;
  seatToAct: number;
  seatOfX: number;
  /** The sentences that tell the seat to act what to do, or that say how the game ended. */
  prompt: string;
  over: boolean;
  winner: number;
  winningLine: string[];
}

export type Request = "DRAW" | "TAKE_BACK";

export interface Room extends Record<Request, { askedBy: number; mayAsk: boolean[] }> {
  game: Game;
  /** The time control, such as "300+5" or "none". */
  clock: string;
  /** Whether the clock of the seat to act is running. */
  running: boolean;
  /** The milliseconds on each seat's clock, at the time that was passed to `room`. */
  timeLeft: number[];
  canAbort: boolean;
}

export interface Explanation {
  sentences: string;
  /** The threats that the move makes, and the threats that the opponent has before the move. */
  lines: { side: Side; stones: string[] }[];
  /** The run of five or more that the move makes, whether or not it wins. */
  run: string[];
}

export interface Judgement extends Explanation {
  ply: number;
  mistake: boolean;
  betterLine: string[];
  chanceOfX: number;
}
