import { randomUUID } from 'node:crypto';

/**
 * The script for `sh -c` that runs a strategy's command within a memory limit, in a session of its own.
 *
 * It leaves a watcher behind that kills all that the strategy started when descriptor 3 closes. That happens however
 * we end, even by SIGKILL. Killing the process group is not enough: `timeout` makes a group of its own, and `setsid`
 * a session. So where there is a /proc, the watcher first kills the session's other groups, and whatever inherited
 * this strategy's mark. It looks three times, in case something forked meanwhile.
 */
export function shellScript(command: string, memoryMb: number): string {
  const mark = `NOGGIN_STRATEGY=${randomUUID()}`;
  return `(
  trap '' HUP INT TERM
  cat <&3
  for pass in 1 2 3; do
    strays=$(
      grep -hE "\\) [^Z] [0-9]+ [0-9]+ $$ " /proc/[0-9]*/stat | grep -vE "\\) . [0-9]+ $$ " | cut -d ' ' -f 1
      grep -l ${mark} /proc/[0-9]*/environ | cut -d / -f 3
    )
    [ "$strays" ] || break
    kill -9 $strays
  done
  kill -9 0
) >/dev/null 2>&1 4>&- 5>&- &
exec 3<&-; ulimit -c 0; ulimit -d ${memoryMb * 1024} 2>/dev/null; export ${mark}
${command}`;
}
