import { describe, expect, test } from 'vitest';
import { Match } from '../../match/match.ts';
import { Session } from '../../session/session.ts';
import { testEnvironment } from '../../testing/environment.ts';
import { starblind } from './game.ts';
import { scoreGuess } from './score.ts';

function type(target, keys) {
  for (const key of keys) target.press(key === '\n' ? 'Enter' : key);
}

const start = () => Match.start(starblind, { secret: 'MMCC' }, '');
const ruledOut = ({ scene }) => scene.palette.flatMap((star) => (star.ruledOut ? star.letter : [])).join('');
const draft = ({ scene }) => scene.draft.map((star) => star?.letter ?? '-').join('');

describe('a colour that is ruled out', () => {
  test('stays so through guesses and hints, can still be played, and can be brought back', () => {
    const match = start();
    type(match, 'x');
    expect(match.scene).toMatchObject({ marking: true, status: expect.stringMatching(/rule out/) });
    type(match, 'rxg');
    expect([ruledOut(match), draft(match), match.notice]).toEqual([
      'RG',
      '----',
      'You have ruled out green.',
    ]);
    type(match, 'rrgg\nh');
    expect([ruledOut(match), match.view.clues.length]).toEqual(['RG', 1]);
    match.dispatch({ type: 'mark', letter: 'R' });
    expect(ruledOut(match)).toBe('G');
  });

  test('can be one of several, while marking stays on', () => {
    const match = start();
    match.dispatch({ type: 'marking', stays: true });
    type(match, 'rgxb');
    expect([ruledOut(match), draft(match)]).toEqual(['RG', 'B---']);
  });

  test('is saved with the draft', () => {
    const environment = testEnvironment();
    const session = new Session(environment);
    session.start(starblind, {});
    type(session, 'rxbxyg');
    const later = new Session(testEnvironment(environment.storage));
    later.resume(environment.archive.saves.list(starblind)[0]);
    expect([ruledOut(later.match), draft(later.match), later.match.notice]).toEqual(['BY', 'RG--', '']);
  });
});

describe('an exact repeat', () => {
  test('is asked about once, at a new stage, and then played', () => {
    const match = start();
    type(match, 'rrgg\nbbyy\nrrgg');
    const stage = starblind.controls.stage(match.scene);
    type(match, '\n');
    expect([match.view.clues.length, match.scene.repeated]).toEqual([2, 0]);
    expect(match.notice).toBe('That was guess 1 too. Guess again to play it anyway.');
    expect(starblind.controls.stage(match.scene)).not.toBe(stage);
    type(match, '\n');
    expect([match.view.clues.length, match.scene.repeated]).toEqual([3, undefined]);
  });

  test('is asked about again after a change', () => {
    const match = start();
    type(match, 'rrgg\nrrgg\n');
    const stage = starblind.controls.stage(match.scene);
    match.press('Backspace');
    expect(starblind.controls.stage(match.scene)).toBe(stage);
    type(match, 'g\n');
    expect([match.view.clues.length, match.scene.repeated]).toEqual([1, 0]);
  });
});

test("the help's picture has the bars that its guess earns", () => {
  const { rows, secret } = starblind.example().scene;
  const [guess, code] = [rows[0].stars, secret].map((stars) => stars.map(({ letter }) => letter).join(''));
  expect([rows[0].bars, scoreGuess(guess, code)]).toEqual([['green', 'yellow'], { green: 1, yellow: 1 }]);
});
