/** Whether `NOGGIN_DEBUG` asks for the stack trace of a failure. */
export function isDebugging(): boolean {
  return !['', '0', 'false'].includes(process.env.NOGGIN_DEBUG ?? '');
}

/** When debugging, makes stack traces name the TypeScript sources. Reading the maps slows the start, so it is off otherwise. */
export function prepareStackTraces(): void {
  if (isDebugging()) process.setSourceMapsEnabled(true);
}
