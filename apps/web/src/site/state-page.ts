import type { NogginReplay } from '../viewers/replay.ts';

const input = document.getElementById('xml') as HTMLTextAreaElement;
const replay = document.querySelector('noggin-replay') as NogginReplay;

function show(): void {
  replay.source = input.value;
}

input.addEventListener('input', show);
show();
