import type { NogginReplay } from '../viewers/replay/element.ts';
import { byId } from './by-id.ts';

const input = byId('xml') as HTMLTextAreaElement;
const replay = document.querySelector('noggin-replay') as NogginReplay;

function show(): void {
  replay.source = input.value;
}

input.addEventListener('input', show);
// After Back, the browser restores the visitor's text later than this script runs, and sends no input event.
addEventListener('pageshow', show);
show();
