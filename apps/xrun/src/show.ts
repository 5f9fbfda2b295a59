import { InputError } from '@noggin/core';
import { quote } from '@noggin/core/common/errors';
import { stateOfFrame } from '@noggin/core/games/ingenious/viewer/frames';
import { ingenious } from '@noggin/core/ingenious';
import { reviewJson } from '@noggin/core/viewer/review-text';
import type { Showing, Study } from '@noggin/study';
import { studyPage } from '@noggin/study/markup';
import type { Flags } from './flags.ts';
import { lossesText, readLosses } from './losses.ts';
import { formatOf, pictureOf, writeOut } from './output/file.ts';
import { printText } from './output/text.ts';
import { loadReplay, runThrough } from './replay.ts';
import { snapshotOf } from './snapshot.ts';
import { showInWindow } from './window/window.ts';

function explainText(obstacle: string): void {
  console.error(
    `xrun: ${obstacle}, so this is the text picture. A window needs a display and a browser; --out picture.png and --out page.html write a file.`,
  );
}

function printJson(study: Study, flags: Flags): void {
  const { frame, review } = snapshotOf(study, flags.review);
  if (study.advice && !frame.preview) console.error(frame.caption);
  const { printed, preview } = frame;
  const more = { suggestion: preview?.placement, printed, review: review && reviewJson(ingenious, review) };
  console.log(JSON.stringify({ ...stateOfFrame(frame), ...more }));
}

async function showReplay(file: string | undefined, flags: Flags): Promise<void> {
  const { out, coordinates, review } = flags;
  const format = out === undefined ? undefined : formatOf(out);
  const replay = await loadReplay(file, flags);
  if (flags.json) printJson(await runThrough(replay), flags);
  else if (out && format) {
    const study = await runThrough(replay);
    const contents =
      format === 'html'
        ? studyPage({ studies: [study], coordinates, review })
        : pictureOf(snapshotOf(study, review), format, coordinates);
    await writeOut(out, await contents);
  } else if (flags.text) await printText(replay, flags);
  else {
    const showing = { studies: [replay.study], coordinates, review, isLive: replay.coming !== undefined };
    const obstacle = await showInWindow(showing, replay.coming);
    if (!obstacle) return;
    await printText(replay, flags);
    explainText(obstacle);
  }
}

async function showLosses(file: string | undefined, name: string, flags: Flags): Promise<void> {
  const { out, coordinates, review } = flags;
  if (out !== undefined && formatOf(out) !== 'html')
    throw new InputError(
      `With --losses, --out must name a .html file, not ${quote(out)}. For a picture, use --game N.`,
    );
  if (review && (flags.text || flags.json))
    throw new InputError('A list of losses has no reviews. Use --game N --review, or --out page.html.');
  const found = await readLosses(file, name, flags.game);
  const showing: Showing = { ...found.showing, coordinates, review };
  const isEmpty = !showing.studies.length;
  if (flags.json) console.log(JSON.stringify({ name, games: found.games, losses: found.losses }));
  else if (out && isEmpty)
    throw new InputError(
      `${quote(name)} lost no game${flags.game ? ` from game ${flags.game} on` : ''}, so there is no page to write.`,
    );
  else if (out) await writeOut(out, await studyPage(showing));
  else {
    const obstacle = flags.text || isEmpty ? undefined : await showInWindow(showing);
    if (flags.text || isEmpty || obstacle) console.log(lossesText(found));
    if (obstacle) explainText(obstacle);
  }
}

export function show(file: string | undefined, flags: Flags): Promise<void> {
  return flags.losses === undefined ? showReplay(file, flags) : showLosses(file, flags.losses, flags);
}
