// A monster battle with a generator of its own. High Jump Kick always hits, as in the sample games.
import {input, Random} from 'cuegrade/runtime';

type Fighter = {name: string; hp: number};
type Move = [title: string, accuracy: number, low: number, high: number];

const menu = new Map<bigint | null, Move>([
  [1n, ['Tackle', 0.9, 10, 20]],
  [2n, ['High Jump Kick', 1, 25, 30]],
  [3n, ['Desperate Blow', 0.1, 50, 60]],
  [4n, ['Slack Off', 0.95, 15, 20]],
]);

function toInteger(text: string): bigint | null {
  const groups = text.trim().replace(/^[-+]/, '').split('_');
  if (!groups.every((group) => /^[0-9]+$/.test(group))) return null;
  return BigInt(groups.join('')) * (text.trim().startsWith('-') ? -1n : 1n);
}

function pickMove(name: string): Move {
  console.log(`Choose a move for ${name}.`);
  for (const [number, [title]] of menu) console.log(`${number}. ${title}`);
  return menu.get(toInteger(input('Enter your move: '))) ?? pickMove(name);
}

/** Makes a move, and returns what to tell the players. */
function makeMove(dice: Random, [title, accuracy, low, high]: Move, user: Fighter, target: Fighter): string {
  const failure = title === 'Slack Off' ? `${user.name} failed to heal itself.` : `${target.name} dodged the attack.`;
  if (dice.random() > accuracy) return failure;
  const power = dice.randint(low, high);
  const [strength, remark] = dice.random() <= 0.05 ? [power * 2, '\nCritical Hit!'] : [power, ''];
  if (title === 'Slack Off') {
    const before = user.hp;
    user.hp = Math.min(100, before + strength);
    return before === 100
      ? failure
      : `${user.name} Slacked Off, healing ${user.hp - before} points of damage.${remark}`;
  }
  const before = target.hp;
  target.hp = Math.max(0, before - strength);
  return `${user.name} hit ${target.name} with a ${title} dealing ${before - target.hp} points of damage.${remark}`;
}

const left: Fighter = {name: input('Enter the name for your monster: '), hp: 100};
const right: Fighter = {name: input('Enter the name for your monster: '), hp: 100};
let seed: bigint | null = null;
while (seed === null) seed = toInteger(input('Enter a seed value: '));
const dice = new Random(seed);

let user = dice.randint(0, 1) === 1 ? right : left;
while (left.hp > 0 && right.hp > 0) {
  for (const {name, hp} of [left, right]) console.log(`${name} has ${hp} hit points remaining.`);
  const target = user === left ? right : left;
  console.log(makeMove(dice, pickMove(user.name), user, target));
  user = target;
}
console.log(`${(left.hp > 0 ? left : right).name} won the fight.`);
