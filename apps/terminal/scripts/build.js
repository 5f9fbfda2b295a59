import { chmod, rm } from 'node:fs/promises';
import { bundle, studyPage } from '@noggin/build/bundle';
import { options } from './options.js';

await rm('dist', { recursive: true, force: true });
await bundle({ ...options, outdir: 'dist' });
await bundle(studyPage('dist'));
await chmod('dist/noggin.js', 0o755);
