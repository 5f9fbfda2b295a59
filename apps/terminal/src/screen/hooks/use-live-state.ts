import { useRef, useState } from 'react';

/**
 * Like `useState`, with a getter that gives a new value at once. Keys that arrive together are handled with no render
 * between them, so state that a key's handler reads must be of this kind.
 */
export function useLiveState<Value>(initial: () => Value): [get: () => Value, set: (value: Value) => void] {
  const [state, setState] = useState(initial);
  const latest = useRef(state);
  return [
    () => latest.current,
    (value) => {
      latest.current = value;
      setState(value);
    },
  ];
}
