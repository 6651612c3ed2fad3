import {tipClass} from './tip-class.ts';

const visit = (name: string, age: number, answer: string) =>
  `  - {name: ${name}, points: 2, transcript: "Age: <<${age}>>\\n${answer}\\n"}\n`;

export const doorSuite = `name: Door
program: door
wording: {points: 2, each: 1}
cases:
${visit('adult', 30, 'Welcome in.\\nYour ticket costs 12.00')}${visit('senior', 70, 'Welcome in.\\nYour ticket costs 28.00')}${visit('child', 9, 'Entry refused.')}`;

export const door = ({refusal = 'Entry refused.', welcome = 'Welcome in.', rate = 0.4} = {}) =>
  `age = int(input("Age: "))\nif age < 18:\n    print("${refusal}")\nelse:\n    print("${welcome}")\n    print(f"Your ticket costs {age * ${rate}:.2f}")\n`;

/** A class whose programs are right but for their words of refusal, which no rule can judge. */
export function doorClass(refusals: Record<string, string>, suite = doorSuite) {
  const files = Object.entries(refusals).map(([name, refusal]) => [`${name}/door.py`, door({refusal})]);
  return tipClass(Object.fromEntries(files), suite);
}
