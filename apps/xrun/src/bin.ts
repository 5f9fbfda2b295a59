#!/usr/bin/env node
import { prepareStackTraces } from '@noggin/cli/debug';

// Node maps only the modules that it loads after this call, so the program is imported late.
prepareStackTraces();
await import('./main.ts');
