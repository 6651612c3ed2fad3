import type {PlacedDraw} from './log.ts';

/**
 * What a call takes from the generator, whatever the call is named. `randint(1, 6)`, `randrange(6)` and `choice` of six
 * items are all one step of shape `below 6`, and a `shuffle` is many.
 */
export interface DrawStep {
  readonly shape: string;
  /** For a whole number: how many it was picked from, and which of them it was, if the log shows that. */
  readonly size?: bigint;
  readonly index?: bigint;
  /** The call, and its place in the log. */
  readonly draw: PlacedDraw;
  readonly position: number;
  readonly turn: number;
  /** The last seeding before this step, and how many steps have been taken since. */
  readonly seed?: PlacedDraw;
  readonly sinceSeed: number;
}

type Take = Pick<DrawStep, 'shape' | 'size' | 'index'>;

const mostStepsOfOneCall = 1000;
const portableCalls = /^(seed|random|uniform|randint|randrange|getrandbits|choices?|shuffle|sample)$/;

export const isPortable = ({call}: PlacedDraw) => portableCalls.test(call);
export const isLanguagesOwn = ({call}: PlacedDraw) => /^(rand$|(Math|Random|Collections)\.)/.test(call);
export const isSeeding = ({call}: PlacedDraw) => /^(seed|srand|srandom|new Random|Random\.setSeed)$/.test(call);

function integer(text = ''): bigint | undefined {
  const digits = /^(?:\w+=)?\[?(-?\d{1,400})\]?$/.exec(text)?.[1];
  return digits === undefined ? undefined : BigInt(digits);
}

function below(size: bigint | undefined, index?: bigint): Take[] | undefined {
  return size === undefined || size <= 0n ? undefined : [{shape: `below ${size}`, size, index}];
}

function range(result?: bigint, start?: bigint, stop?: bigint, step?: bigint): Take[] | undefined {
  if (start === undefined || stop === undefined || !step) return undefined;
  const size = (stop - start + step - (step > 0n ? 1n : -1n)) / step;
  return below(size, result === undefined ? undefined : (result - start) / step);
}

function repeated(count: bigint | undefined, take: (index: number) => Take[] | undefined): Take[] | undefined {
  if (count === undefined || count > mostStepsOfOneCall) return undefined;
  return Array.from({length: Number(count)}, (_, index) => take(index) ?? []).flat();
}

function takes({call, args, result}: PlacedDraw): Take[] | undefined {
  const [first, second, third] = args.map((each) => integer(each));
  const count = integer(args.find((each) => each.startsWith('k=')) ?? '1');
  switch (call) {
    case 'random':
    case 'uniform':
      return [{shape: 'fraction'}];
    case 'choices':
      return repeated(count, () => [{shape: 'fraction'}]);
    case 'randint':
      return range(integer(result), first, second === undefined ? undefined : second + 1n, 1n);
    case 'randrange':
      if (args.length === 1) return range(integer(result), 0n, first, 1n);
      return range(integer(result), first, second, args.length > 2 ? third : 1n);
    case 'getrandbits':
      return [{shape: `bits ${first}`, index: integer(result)}];
    case 'choice':
      return below(first);
    case 'sample':
      return count === 1n ? below(first) : undefined;
    case 'shuffle':
      return first === undefined ? undefined : repeated(first - 1n, (index) => below(first - BigInt(index)));
    default:
      return undefined;
  }
}

export function stepsOf(draws: readonly PlacedDraw[]): DrawStep[] {
  const steps: DrawStep[] = [];
  let seed: PlacedDraw | undefined;
  let sinceSeed = 0;
  for (const [position, draw] of draws.entries()) {
    if (isSeeding(draw)) {
      [seed, sinceSeed] = [draw, 0];
      continue;
    }
    for (const take of takes(draw) ?? [{shape: `call ${draw.call}(${draw.args.join()})`}]) {
      steps.push({...take, draw, position, turn: draw.inputsBefore ?? 0, seed, sinceSeed});
      sinceSeed += 1;
    }
  }
  return steps;
}

/** A portable call whose use of the generator is not worked out here, so that nothing is sure about it. */
export function isOpaque(step: DrawStep): boolean {
  return isPortable(step.draw) && step.shape.startsWith('call ');
}

function bitsOf({shape, size}: DrawStep): number {
  return size === undefined ? Number(shape.replace('bits ', '')) : size.toString(2).length;
}

/** Steps of different shapes still leave the stream alike if they took as many bits and came out the same. */
export function takeAlike(left: DrawStep, right: DrawStep): boolean {
  if (left.shape === right.shape) return true;
  return bitsOf(left) === bitsOf(right) && left.index !== undefined && left.index === right.index;
}

/** Whether two steps are known to have got different values from the generator. */
export function valuesDiffer(left: DrawStep, right: DrawStep): boolean {
  if (left.index !== undefined && right.index !== undefined) return left.index !== right.index;
  const [one, other] = [left.draw, right.draw];
  const bothFractions = one.call === 'random' && other.call === 'random' && one.result !== '' && other.result !== '';
  return bothFractions && Number(one.result) !== Number(other.result);
}

/** Whether both pick a whole number or an item, but not from as many. */
export function hasOtherSize(left: DrawStep, right: DrawStep): boolean {
  return left.size !== undefined && right.size !== undefined && left.size !== right.size;
}
