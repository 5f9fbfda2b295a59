import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Workspaces import each other's source, so one can be tested without building the rest.
const source = 'noggin-source';

export default defineConfig({
  resolve: { conditions: [source, 'module', 'browser', 'development|production'] },
  ssr: { resolve: { conditions: [source, 'node', 'development|production'] } },
  test: {
    // These are long, because a time-out is there to end a hang and not to assert a speed.
    testTimeout: 90_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true },
    globalSetup: fileURLToPath(new URL('scratch.js', import.meta.url)),
  },
});
