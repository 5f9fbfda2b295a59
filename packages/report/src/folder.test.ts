import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf } from '@noggin/testing/command';
import { expect, it } from 'vitest';
import { ReportFolder } from './folder.ts';
import { htmlDocument } from './pages/document.tsx';

const OURS = htmlDocument('A page', null);

it.each(['index.html', 'standings.csv', 'entrants/ann.html'])(
  "refuses a folder whose %s is a user's own",
  (file) => {
    const folder = folderOf({ [file]: 'Mine' });
    expect(() => new ReportFolder(folder)).toThrow(`Its ${file} is not a report's`);
    expect(readFileSync(join(folder, file), 'utf8')).toBe('Mine');
  },
);

it('names the cause where a file is in the way', () => {
  expect(() => new ReportFolder(join(folderOf({ report: '' }), 'report'))).toThrow(
    "The report can't be written to",
  );
});

it('removes the page of an entrant that has left, and nothing else', () => {
  const folder = folderOf({
    'index.html': `${OURS}<a href="entrants/ann.html"></a><a href="entrants/bo.html"></a>`,
    'entrants/bo-copy.html': OURS,
    'entrants/ann.html': OURS,
    'entrants/bo.html': OURS,
    'entrants/notes.txt': '',
  });
  new ReportFolder(folder).removePagesBut(['entrants/ann.html']);
  expect(readdirSync(join(folder, 'entrants')).sort()).toEqual(['ann.html', 'bo-copy.html', 'notes.txt']);
});
