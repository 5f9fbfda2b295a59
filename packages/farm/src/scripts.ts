// From this package's src/ and from an app's dist/ alike, ../dist is where the bundled scripts lie.
export const JOB_SCRIPT = new URL('../dist/farm-job.js', import.meta.url);
export const MODULE_SCRIPT = new URL('../dist/module-process.js', import.meta.url);
