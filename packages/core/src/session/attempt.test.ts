import { describe, expect, it, vi } from 'vitest';
import { ingenious } from '../games/ingenious/game.ts';
import { pairs } from '../games/pairs/game.ts';
import { remember } from '../games/remember/game.ts';
import { starblind } from '../games/starblind/game.ts';
import { memoryStorage, testEnvironment } from '../testing/environment.ts';
import { Session } from './session.ts';

const secret = starblind.rules.setup({ stars: 4, colors: 6 }, 'seed').secret;
const guess = (session, ...codes) => {
  for (const key of codes.flatMap((code) => [...code, 'Enter'])) session.press(key);
};

/** Windows on one store. */
function home() {
  const storage = memoryStorage();
  const open = () => new Session(testEnvironment(storage));
  const { archive } = testEnvironment(storage);
  return {
    storage,
    archive,
    open,
    start(options = {}, game = starblind, seed = 'seed') {
      const session = open();
      session.start(game, options, seed);
      return session;
    },
    resume(game = starblind, index = 0) {
      const session = open();
      session.resume(archive.saves.list(game)[index]);
      return session;
    },
    ranked: () => archive.results().map(({ ranked }) => ranked),
    moves: (game = starblind) => archive.saves.list(game).map(({ record }) => record.moves.length),
  };
}

describe('ranking', () => {
  it('counts a first attempt, saved from its first move until its result', () => {
    const { start, archive, moves } = home();
    const session = start({ name: 'North' });
    expect([moves(), session.remark, session.practice]).toEqual([[], '', false]);
    guess(session, 'ccmm');
    expect(moves()).toEqual([1]);
    session.environment.pass(61_000);
    guess(session, secret);
    expect([moves(), session.placings[0].verdict]).toEqual([
      [],
      '1st of 1 on the scoreboard. Personal best!',
    ]);
    expect(archive.results()).toMatchObject([
      { name: 'North', ranked: true, result: { text: '2 guesses, 1:01' } },
    ]);
  });

  it.each(
    Object.entries({
      'a loss': ({ start }) => guess(start({ limit: 1 }), 'ccmm'),
      'a win under another name': ({ start }) => guess(start({ name: 'South' }), secret),
      'a game of more stars': ({ start }) => guess(start({ stars: 5 }), 'ccmmm'),
      'an unfinished game': ({ start }) => guess(start(), 'ccmm'),
      'a hint': ({ start }) => start().press('h'),
      'a discarded game': ({ start, archive }) => {
        guess(start(), 'ccmm');
        archive.discard(archive.saves.list(starblind)[0]);
      },
      'a finished record from elsewhere': ({ open }) => {
        const elsewhere = home().start();
        guess(elsewhere, secret);
        open().load(starblind, elsewhere.match.record);
      },
    }),
  )('leaves out the same deal after %s, and says so beforehand', (_, before) => {
    const place = home();
    before(place);
    const session = place.start();
    expect([session.practice, session.remark]).toEqual([true, expect.stringContaining('not ranked')]);
    guess(session, secret);
    expect(place.archive.results().at(-1)).toMatchObject({ ranked: false, practice: true });
  });

  it('leaves out a restart, unless nothing had happened, and counts the next deal', () => {
    const { start, moves } = home();
    const session = start();
    session.restart();
    expect(session.practice).toBe(false);
    guess(session, 'ccmm');
    session.restart();
    expect([session.practice, moves(), start().practice]).toEqual([true, [], true]);
    session.playAgain();
    expect(session.practice).toBe(false);
  });

  it('leaves out a first attempt that is taken up after a second has shown the secret', () => {
    const { start, resume, ranked } = home();
    guess(start(), 'ccmm');
    guess(start(), secret);
    const first = resume();
    expect(first.practice).toBe(true);
    guess(first, secret);
    expect(ranked()).toEqual([false, false]);
  });

  it('counts one of two windows that finish the same save', () => {
    const { start, resume, ranked, moves } = home();
    guess(start(), 'ccmm');
    for (const session of [resume(), resume()]) guess(session, secret);
    expect([ranked(), moves()]).toEqual([[true, false], []]);
  });

  it('does not count a window that wins with what another has tried', () => {
    const { start, ranked, moves } = home();
    const [scout, winner] = [start(), start()];
    guess(scout, 'ccmm', 'rrgg');
    guess(winner, secret);
    expect([ranked(), moves()]).toEqual([[false], [2]]);
  });

  it('knows a deal that was only watched', () => {
    const { start, moves } = home();
    start({ players: 'bot:sharp,bot:sharp' }, pairs).environment.pass(1000);
    start({}, remember).environment.pass(1200);
    expect([start({}, pairs).practice, start({}, remember).practice, moves(pairs)]).toEqual([true, true, []]);
  });

  it('takes another size of table, or another game, for another deal', () => {
    const { start } = home();
    start({ cards: 8 }, pairs).press('Enter');
    const practice = [start({ cards: 8, players: 1 }, pairs), start({ cards: 20 }, pairs), start()];
    expect(practice.map((session) => session.practice)).toEqual([true, false, false]);
  });

  it('remembers a hint across a resumed save and a restart', () => {
    const { start, resume, archive } = home();
    start().press('h');
    const later = resume();
    later.restart();
    guess(later, secret);
    expect([later.match.record.assisted, archive.results()]).toMatchObject([true, [{ practice: true }]]);
  });

  it('counts a new deal after one with a given secret', () => {
    const { start, archive } = home();
    const session = start({ secret: 'RRRR' });
    guess(session, 'rrrr');
    session.playAgain();
    expect([archive.results()[0].practice, session.match.options.secret]).toEqual([true, undefined]);
  });

  it('counts a loaded record as its save going on, and an earlier one as a second go', () => {
    const { start, moves } = home();
    const session = start();
    guess(session, 'ccmm');
    const early = session.match.record;
    session.load(starblind, early);
    guess(session, 'rrgg');
    expect([session.practice, moves()]).toEqual([false, [2]]);
    session.load(starblind, early);
    expect([session.practice, moves()]).toEqual([true, [2]]);
  });

  it('does not store a finished record twice', () => {
    const { start, ranked } = home();
    const session = start();
    guess(session, secret);
    session.load(starblind, session.match.record);
    expect([session.screen, ranked()]).toEqual(['result', [true]]);
  });
});

describe('saves', () => {
  it('are not set back, or brought back, by a window that was left open', () => {
    const { start, resume, moves } = home();
    const idle = start();
    guess(idle, 'ccmm');
    guess(resume(), 'rrgg', 'bbyy', 'rgby');
    idle.press('r');
    idle.close();
    expect(moves()).toEqual([4]);
    const idleAgain = resume();
    guess(resume(), secret);
    idleAgain.close();
    expect(moves()).toEqual([]);
  });

  it('keep both lines when two windows play on, as practice', () => {
    const { start, resume, moves } = home();
    const first = start();
    guess(first, 'ccmm');
    guess(resume(), 'rrgg', 'bbyy');
    guess(first, 'rgby');
    expect([moves().sort(), first.practice]).toEqual([[2, 3], true]);
  });

  it('let a paused window catch up with another', () => {
    const { start, resume, ranked } = home();
    const first = start();
    guess(first, 'ccmm');
    first.suspend();
    guess(resume(), 'rrgg');
    first.go('back');
    expect([first.match.view.clues.length, first.remark]).toEqual([
      2,
      expect.stringContaining('another window'),
    ]);
    guess(first, secret);
    expect(ranked()).toEqual([true]);
  });

  it("keep another window's time and draft, and a paused window takes them up", () => {
    const { start, resume, archive } = home();
    const paused = start();
    guess(paused, 'ccmm');
    paused.suspend();
    const [left, thinker] = [resume(), resume()];
    thinker.environment.pass(16_000);
    thinker.press('b');
    thinker.close();
    left.close();
    expect(archive.saves.list(starblind)).toMatchObject([{ draft: 'B---', record: { elapsedMs: 16_000 } }]);
    paused.go('back');
    expect([paused.match.elapsedMs, paused.match.scene.draft[0].letter, paused.practice]).toEqual([
      16_000,
      'B',
      false,
    ]);
  });

  it('let a paused window say that another has finished the game', () => {
    const { start, resume } = home();
    const first = start();
    guess(first, 'ccmm');
    first.suspend();
    guess(resume(), secret);
    first.go('back');
    expect([first.screen, first.practice]).toEqual(['play', true]);
  });

  it('say when the one chosen has been finished meanwhile', () => {
    const { start, open, archive } = home();
    const first = start();
    guess(first, 'ccmm');
    const [listed] = archive.saves.list(starblind);
    guess(first, secret);
    expect(() => open().resume(listed)).toThrow('finished or discarded in another window');
  });

  it('are kept for every game begun, the latest first', () => {
    const { start, moves } = home();
    const session = start({}, ingenious);
    session.press('Enter');
    session.environment.pass(2000);
    session.playAgain();
    session.environment.pass(10);
    session.press('Enter');
    expect(moves(ingenious)).toEqual([1, 2]);
  });

  it('hold a draft, which shows nothing of the deal and goes when it is erased', () => {
    const { start, resume, moves } = home();
    const session = start();
    for (const key of ['r', 'ArrowRight', 'b']) session.press(key);
    const later = resume();
    expect(later.match.scene.draft.map((star) => star?.letter)).toEqual(['R', undefined, 'B', undefined]);
    expect(start().practice).toBe(false);
    for (let count = 0; count < 3; count++) later.press('Backspace');
    expect(moves()).toEqual([]);
  });

  it('of a game of thousands of moves are spaced out, and whole when it is left', () => {
    const { start, storage, moves } = home();
    const write = vi.spyOn(storage, 'write');
    const session = start();
    for (let count = 0; count < 3000; count++) {
      session.act((match) => match.play({ type: 'guess', code: 'CCMM' }));
      session.environment.pass(1);
    }
    session.close();
    expect([write.mock.calls.length < 600, moves()]).toEqual([true, [3000]]);
  });

  it('go on from the one place that a game had for its save', () => {
    const { storage, resume, ranked } = home();
    const elsewhere = home().start();
    guess(elsewhere, 'ccmm');
    storage.texts.set('starblind', JSON.stringify(elsewhere.match.record));
    guess(resume(), secret);
    expect([ranked(), storage.keys()]).toEqual([[true], []]);
  });
});
