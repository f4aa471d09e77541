/** What the package `page` exports through TeaVM's loader. Its Javadoc says what the values mean. */
export function load(url: string): Promise<{ exports: Library }>;

export interface Library {
  start(rules: string, size: number): string;
  game(text: string): GameView;
  room(text: string): RoomView;
  choose(game: string, strength: number): string;
  hint(game: string): string;
  review(game: string, progress: (...judgement: Judgement) => void): ArrayLike<number>;
}

export type Judgement = [ply: number, grade: string, missedWin: boolean, better: string, chanceOfX: number];

export interface GameView {
  text(): string;
  rules(): string;
  size(): number;
  plies(): string[];
  offers(): string[];
  legalActions(): string[];
  actionCount(): number;
  duty(): string;
  seatToAct(): number;
  seatOfX(): number;
  winner(): number;
  ending(): string;
  winningLine(): string[];
  refusal(action: string): string;
  apply(action: string): GameView;
  undo(): GameView;
  sgf(x: string, o: string): string;
}

export interface RoomView {
  game(): GameView;
  terms(): string[];
  askedBy(request: string): number;
  timeLeft(seat: number, now: number): number;
  sgf(x: string, o: string): string;
}
