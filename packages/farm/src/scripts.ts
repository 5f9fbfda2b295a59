// From this package's src/ and from an app's dist/ alike, ../dist is where the bundled scripts lie.
export const JOB_SCRIPT = new URL('../dist/farm-job.js', import.meta.url);
export const HOST_SCRIPT = new URL('../dist/strategy-host.js', import.meta.url);
