export function inherits(child: {prototype: object}, parent: {prototype: object}): void {
  Object.setPrototypeOf(child.prototype, parent.prototype);
}
