import { LogWriter, readLog } from '../log/log.ts';
import { type GameVisitor, logLine, type TournamentNote } from '../log/log-line.ts';
import { differentRun } from '../run/same-run.ts';
import type { Roster } from './roster.ts';
import { tableKey } from './schedule.ts';

type Game = Pick<TournamentNote, 'names' | 'number'>;

/**
 * A tournament's log. Every line is a game, so a new roster goes with the first game of the schedule that is played under
 * it. The lines of other games wait for that one, and so no game is ever logged without its roster.
 */
export class TournamentLog {
  readonly #path: string;
  readonly #writer: LogWriter;
  #unwritten: { readonly roster: Roster; readonly game: Game } | undefined;
  #waiting = '';

  /** @throws InputError */
  constructor(path: string) {
    this.#path = path;
    this.#writer = new LogWriter(path);
  }

  /** @throws InputError */
  async lastRoster(): Promise<Roster | undefined> {
    let last: Roster | undefined;
    const visit: GameVisitor = ({ tournament }) => {
      last = tournament?.roster ?? last;
    };
    if (!this.#writer.empty) await readLog(this.#path, visit, '"roster"');
    return last;
  }

  /** @throws InputError */
  async read(visit: (note: TournamentNote, ...line: Parameters<GameVisitor>) => void): Promise<void> {
    if (this.#writer.empty) return;
    await readLog(this.#path, (line, where) => {
      if (!line.tournament) throw differentRun(where, 'it is a game of the farm');
      visit(line.tournament, line, where);
    });
  }

  announce(roster: Roster, game: Game): void {
    this.#unwritten = { roster, game };
  }

  append(games: readonly { readonly record: string | undefined; readonly note: TournamentNote }[]): void {
    for (const { record, note } of games) {
      const { roster, game } = this.#unwritten ?? {};
      if (game?.number === note.number && tableKey(game.names) === tableKey(note.names)) {
        this.#waiting = logLine(record, { tournament: { roster, ...note } }) + this.#waiting;
        this.#unwritten = undefined;
      } else this.#waiting += logLine(record, { tournament: note });
    }
    if (this.#unwritten) return;
    this.#writer.append(this.#waiting);
    this.#waiting = '';
  }

  close(): void {
    this.#writer.close();
  }
}
