import type {Versioned} from '../views.ts';

interface Props<Value> {
  readonly of: Versioned<Value>;
  describe(value: Value): string;
  choose(value: Value | null): unknown;
}

/** Where markers disagree: each one's version, to choose from. */
export function Rivals<Value>({of: {rivals}, describe, choose}: Props<Value>) {
  if (rivals.length === 0) return null;
  return (
    <div class="alert warn rivals">
      <b>Markers disagree. The first below counts until you choose.</b>
      {rivals.map(({by, value}) => (
        <button type="button" onClick={() => choose(value)}>
          {by}: {value === null ? 'removed' : describe(value)}
        </button>
      ))}
    </div>
  );
}
