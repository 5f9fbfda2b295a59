import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import type { Dialogue, GameTypes, Match, Played } from '@noggin/core';
import { printable } from '@noggin/core/common/errors';
import type { Session } from '@noggin/core/session';
import type { GuessRow, StarBlindScene } from '@noggin/core/starblind';
import { listWords, ordinal } from '@noggin/core/words/en-grammar';
import type { Conversation } from './conversation.ts';
import { describeGuess } from './starblind.ts';

interface Command {
  readonly word: string;
  readonly about: string;
  run(): unknown;
}

/** The session's game, played by typed lines. */
export class LineGame {
  readonly #session: Session;
  readonly #talk: Conversation;
  readonly #capabilities: TerminalCapabilities;
  #quitting = false;
  #remarked = '';

  constructor(session: Session, talk: Conversation, capabilities: TerminalCapabilities) {
    this.#session = session;
    this.#talk = talk;
    this.#capabilities = capabilities;
    session.subscribe((played) => played && this.#tell(played));
  }

  welcome(): void {
    const { game, view } = this.#match;
    const words = listWords(
      this.#commands().map(({ word }) => word),
      'or',
    );
    this.#talk.say(
      `Welcome to ${game.title}!`,
      ...game.help,
      this.#dialogue.instructions(view),
      `You can also type ${words}.`,
      '',
    );
  }

  /** Plays to the end. Returns false if the player leaves before it. */
  async play(): Promise<boolean> {
    while (!this.#quitting) {
      this.#tellRemark();
      await this.#session.settled();
      if (this.#match.outcome) return true;
      this.#tellRemark();
      const line = await this.#talk.ask(this.#dialogue.prompt(this.#match.view));
      if (line === undefined) break;
      const command = this.#commands().find(
        ({ word }) => word === (line === '?' ? 'help' : line.toLowerCase()),
      );
      if (command) await command.run();
      else this.#session.act((match) => this.#move(match, line));
    }
    return false;
  }

  announceResult(): void {
    const { outcome, seed } = this.#match;
    const detail = outcome?.detail ? [outcome.detail] : [];
    const guesses = this.#guesses().map((row) => describeGuess(row, this.#capabilities));
    this.#tellRemark();
    const lines = this.#session.placings.map(({ name, place, text, verdict = '' }, _, all) =>
      `${all.length > 1 ? `${ordinal(place)}: ` : ''}${name}, ${text}. ${verdict}`.trim(),
    );
    this.#talk.say('', outcome?.headline ?? '', ...detail, ...guesses, ...lines, `Seed: ${printable(seed)}`);
  }

  get #match(): Match {
    return this.#session.match as Match;
  }

  get #dialogue(): Dialogue {
    return this.#match.game.dialogue as Dialogue;
  }

  /** StarBlind's guesses, which are drawn in colour where there is any. Other games have none. */
  #guesses(): readonly GuessRow[] {
    return this.#match.game.id === 'starblind' ? (this.#match.scene as StarBlindScene).rows : [];
  }

  #tell({ text }: Played<GameTypes>): void {
    const guess = this.#guesses().at(-1);
    if (text)
      this.#talk.say(guess ? describeGuess({ ...guess, possible: undefined }, this.#capabilities) : text);
  }

  #tellRemark(): void {
    const { remark } = this.#session;
    if (remark && remark !== this.#remarked) this.#talk.say(remark);
    this.#remarked = remark;
  }

  #move(match: Match, line: string): void {
    const moves = this.#dialogue.parse(line, match.view, match.sinceMoveMs);
    // A line's later moves lapse once one has ended the round, so only the first can be a mistake to report.
    const refusal = 'refused' in moves ? moves : moves.map((move) => match.play(move))[0];
    if (refusal) this.#talk.say(refusal.refused);
  }

  async #assist(help: 'hint' | 'undo'): Promise<void> {
    this.#session.act((match) => match[help]());
    await this.#session.settled();
    this.#talk.say(this.#match.notice);
  }

  async #pause(): Promise<void> {
    this.#session.go('pause');
    await this.#talk.ask('Paused. Press Enter to go on.');
    this.#session.go('back');
  }

  #commands(): Command[] {
    const { game, view } = this.#match;
    const session = this.#session;
    const questions = this.#dialogue.questions.map(({ word, about, assists, answer }) => ({
      word,
      about,
      run: () => {
        if (assists) session.act((match) => match.markAssisted());
        this.#talk.say(...answer(view));
      },
    }));
    const deal = (how: 'restart' | 'playAgain', news: string) => (): void => {
      this.#talk.say(news);
      session[how]();
    };
    const help = (): void =>
      this.#talk.say(
        ...game.help,
        this.#dialogue.instructions(view),
        ...commands.map(({ word, about }) => `${word}: ${about}.`),
      );
    const commands: Command[] = [
      ...questions,
      ...(game.hints
        ? [
            {
              word: 'hint',
              about: 'a good move; the game is then not ranked',
              run: () => this.#assist('hint'),
            },
          ]
        : []),
      ...(game.undoable
        ? [
            {
              word: 'undo',
              about: 'take a move back; the game is then not ranked',
              run: () => this.#assist('undo'),
            },
          ]
        : []),
      { word: 'pause', about: 'stop the clock', run: () => this.#pause() },
      {
        word: 'restart',
        about: 'the same deal from its start',
        run: deal('restart', 'The same deal, from the start.'),
      },
      { word: 'new', about: 'a new deal', run: deal('playAgain', 'A new deal.') },
      { word: 'help', about: 'the rules and these words', run: help },
      {
        word: 'quit',
        about: 'save and leave',
        run: () => {
          this.#quitting = true;
        },
      },
    ];
    return commands;
  }
}
