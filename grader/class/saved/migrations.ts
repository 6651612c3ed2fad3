import type {RunState} from './store.ts';

// Brings what earlier versions stored into today's shape.

/** Version 0.1.0 remembered one file of each kind, as `overridesPath` and so on. */
export function migratedState(state: RunState): RunState {
  if (state.instructorFiles) return state;
  const paths = Object.entries(state).flatMap(([key, path]) => {
    const [, kind] = /^(\w+)Path$/.exec(key) ?? [];
    return kind && typeof path === 'string' ? [[kind, [path]]] : [];
  });
  return {...state, instructorFiles: Object.fromEntries(paths)};
}
