import type {Draw, Run} from '../../run/events.ts';

export interface PlacedDraw extends Draw {
  /** How many lines had been typed when the draw was made. Absent where that is unknown. */
  readonly inputsBefore?: number;
}

/** A run's draws, as `judgeCase` takes them from a reference. */
export function drawsOf({events, order}: Run): PlacedDraw[] {
  const draws: PlacedDraw[] = [];
  let inputsBefore = 0;
  for (const event of events) {
    if (event.kind === 'input') inputsBefore += 1;
    else if (event.kind === 'draw') draws.push(order === 'observed' ? {...event, inputsBefore} : event);
  }
  return draws;
}

/** How many draws came before a place in the output, and so could have shaped what is printed there. */
export function drawsBefore({events}: Run, turn: number, offset: number): number {
  let [count, inputs, printed] = [0, 0, 0];
  for (const event of events) {
    if (event.kind === 'input') inputs += 1;
    else if (event.kind === 'output' && inputs === turn) printed += event.text.length;
    if (inputs > turn || printed > offset) break;
    if (event.kind === 'draw') count += 1;
  }
  return count;
}
