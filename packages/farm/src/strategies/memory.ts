export const DEFAULT_MEMORY_MB = 1024;
/** What Node needs beside its heap, with room for a strategy's buffers. */
const BESIDE_HEAP_MB = 768;
const OUT_OF_MEMORY =
  /out of memory|MemoryError|bad_alloc|memory allocation of|allocation failed|insufficient memory|cannot allocate memory|could not reserve enough space/i;
const JAVA = /\b(Java|VM)\b|java\.lang/;

/** Node's flags for a module. Node would size its young generation by the machine's memory, and not by the limit. */
export function heapFlags(memoryMb: number = DEFAULT_MEMORY_MB): string[] {
  const heapMb = Math.max(Math.ceil(memoryMb / 4), memoryMb - BESIDE_HEAP_MB);
  return [
    `--max-old-space-size=${heapMb}`,
    `--max-semi-space-size=${Math.min(16, Math.floor(memoryMb / 64))}`,
  ];
}

/** The limit and its cure, if a strategy's last words show that it met the limit. */
export function memoryAdvice(output: string, memoryMb: number | undefined): string | undefined {
  if (!OUT_OF_MEMORY.test(output)) return undefined;
  // A person's opponent is given no limit, because those commands have no flag for one.
  const limit =
    memoryMb === undefined
      ? `The limit is ${DEFAULT_MEMORY_MB} MB.`
      : `The limit is ${memoryMb} MB, and --memory-mb raises it.`;
  return JAVA.test(output) ? `${limit} A JVM's heap must fit within it: see -Xms and -Xmx.` : limit;
}

/** A module whose buffer is refused gets an error, and its process lives to report it. */
export function withMemoryAdvice(reason: string, memoryMb: number | undefined): string {
  const advice = memoryAdvice(reason, memoryMb);
  return advice ? `${reason} ${advice}` : reason;
}
