import { Dossiers, type GameVisitor, gameOf, Standings, type TournamentResult } from '@noggin/farm';
import { studyScript } from '@noggin/study/markup';
import { standingsCsv } from './csv.ts';
import { CSV_FILE, INDEX_FILE, ReportFolder } from './folder.ts';
import { pageNames } from './page-names.ts';
import { entrantPage } from './pages/entrant.tsx';
import { indexPage, type Setting } from './pages/index.tsx';

/** Takes a tournament's games as they come, and writes its pages at the end. */
export class Report {
  readonly #folder: ReportFolder;
  readonly #dossiers = new Dossiers();
  /** A run of the farm has no standings of its own. It is reported as a tournament of one table. */
  readonly #farm = new Standings();
  #setting: Setting | undefined;

  /** The folder is checked now, and not after hours of play. @throws InputError */
  constructor(folder: string) {
    this.#folder = new ReportFolder(folder);
  }

  readonly add: GameVisitor = (line, where) => {
    this.#dossiers.add(line, where);
    const game = gameOf(line);
    const { rules, seed } = (line.farm ?? line.tournament).run;
    this.#setting ??= { rules, seed, table: game.names.length };
    if (line.farm) this.#farm.add(game);
  };

  /** A `caveat` stands above the standings. Returns the path of the first page. @throws InputError */
  async write(result: TournamentResult = this.#farm.result([]), caveat?: string): Promise<string> {
    const script = await studyScript();
    const pages = pageNames(result.entrants.map(({ name }) => name));
    result.entrants.forEach(({ name }, index) => {
      const dossier = this.#dossiers.of(name);
      const others = this.#dossiers.othersThan(name);
      this.#folder.write(pages[index] as string, entrantPage({ result, index, dossier, others, script }));
    });
    this.#folder.removePagesBut(pages);
    this.#folder.write(CSV_FILE, standingsCsv(result));
    return this.#folder.write(INDEX_FILE, indexPage(result, pages, this.#setting, caveat));
  }
}
