/** Changes one of Node's modules, or returns a stand-in for it. */
type Adapt = (exports: never) => object | undefined;

const adapters = new Map<string, Adapt>();
const adapted = new Map<string, object>();

/** Waits until the program loads the module, so that a run pays only for what it uses. */
export function whenLoaded<Exports>(name: string, adapt: (exports: Exports) => object | undefined): void {
  adapters.set(name, adapt);
}

/** What the program gets when it loads `specifier`, for which Node gave `exports`. */
export function asAdapted(specifier: string, exports: unknown): unknown {
  const name = specifier.replace(/^node:/, '');
  const adapt = adapters.get(name);
  if (!adapt) return exports;
  if (!adapted.has(name)) adapted.set(name, adapt(exports as never) ?? (exports as object));
  return adapted.get(name);
}

// biome-ignore lint/suspicious/noExplicitAny: the functions that are wrapped have many overloads
export type Callable = (...args: any[]) => any;

/** Puts `replacement` in front of a method. Its own properties stay, since `util.promisify` looks at them. */
export function wrap(
  owner: object,
  name: PropertyKey,
  replacement: (original: Callable, ...args: Parameters<Callable>) => unknown,
): void {
  const methods = owner as Record<PropertyKey, Callable>;
  const original = methods[name];
  if (!original) return;
  methods[name] = new Proxy(original, {apply: (target, self, args) => replacement(target.bind(self), ...args)});
}

/** Calls `adapt` on the value of a property that Node computes at first use, without causing that use. */
export function whenRead<Value>(owner: object, name: string, adapt: (original: () => Value) => Value): void {
  const before = Object.getOwnPropertyDescriptor(owner, name);
  const settle = (value: Value) => {
    Object.defineProperty(owner, name, {value, writable: true, configurable: true, enumerable: before?.enumerable});
    return value;
  };
  const get = () => settle(adapt(() => before?.get?.call(owner) ?? before?.value));
  Object.defineProperty(owner, name, {get, set: settle, configurable: true});
}
