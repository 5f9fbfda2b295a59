import shared from '@noggin/config/vitest';
import { mergeConfig } from 'vitest/config';

// Each test has a browser context of its own, so the files can share their modules and one browser.
export default mergeConfig(shared, { test: { isolate: false } });
