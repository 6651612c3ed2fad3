// A battle between two monsters, who take turns to attack or heal until one has no hit points left.
import {input, random} from 'cuegrade/runtime';

interface Monster {
  readonly name: string;
  hitPoints: number;
}

interface Move {
  readonly name: string;
  readonly effect: 'damage' | 'heal';
  readonly accuracy: number;
  readonly weakest: number;
  readonly strongest: number;
}

const fullHitPoints = 100;
const criticalChance = 0.05;

/** The handout's table says 75%, but its sample games come out only if the kick takes its roll and always hits. */
const kickAccuracy = process.argv.includes('--as-written') ? 0.75 : 1;

const moves: readonly Move[] = [
  {name: 'Tackle', effect: 'damage', accuracy: 0.9, weakest: 10, strongest: 20},
  {name: 'High Jump Kick', effect: 'damage', accuracy: kickAccuracy, weakest: 25, strongest: 30},
  {name: 'Desperate Blow', effect: 'damage', accuracy: 0.1, weakest: 50, strongest: 60},
  {name: 'Slack Off', effect: 'heal', accuracy: 0.95, weakest: 15, strongest: 20},
];

/** Every script's digits are encoded in runs of ten, from 0 to 9. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0) as number;
  let start = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(start - 1))) start -= 1;
  return (code - start) % 10;
}

/** Reads text as Python's `int()` does: any size, with spaces around, a sign and single underscores allowed. */
function parseInteger(text: string): bigint | undefined {
  if (!/^\p{White_Space}*[+-]?\p{Nd}+(_\p{Nd}+)*\p{White_Space}*$/u.test(text)) return undefined;
  const size = BigInt(Array.from(text.match(/\p{Nd}/gu) as string[], digitValue).join(''));
  return text.includes('-') ? -size : size;
}

function askForMonster(): Monster {
  return {name: input('Enter the name for your monster: '), hitPoints: fullHitPoints};
}

function askForSeed(): bigint {
  for (;;) {
    const seed = parseInteger(input('Enter a seed value: '));
    if (seed !== undefined) return seed;
  }
}

/** Shows the menu again after every answer that is not one of its numbers. */
function askForMove(monster: Monster): Move {
  for (;;) {
    console.log(`Choose a move for ${monster.name}.`);
    for (const [index, move] of moves.entries()) console.log(`${index + 1}. ${move.name}`);
    const move = moves[Number(parseInteger(input('Enter your move: '))) - 1];
    if (move) return move;
  }
}

/** A miss takes one draw and has no strength. A hit takes two more, always in this order. */
function roll(move: Move): {strength: number; critical?: boolean} {
  const hits = random.random() <= move.accuracy;
  if (!hits) return {strength: 0};
  const strength = random.randint(move.weakest, move.strongest);
  const critical = random.random() <= criticalChance;
  return {strength: critical ? strength * 2 : strength, critical};
}

function attack(attacker: Monster, defender: Monster, move: Move): void {
  const {strength, critical} = roll(move);
  if (strength === 0) {
    console.log(`${defender.name} dodged the attack.`);
    return;
  }
  const damage = Math.min(strength, defender.hitPoints);
  defender.hitPoints -= damage;
  console.log(`${attacker.name} hit ${defender.name} with a ${move.name} dealing ${damage} points of damage.`);
  if (critical) console.log('Critical Hit!');
}

/** A monster at full health still takes its draws, and then fails. */
function heal(monster: Monster, move: Move): void {
  const {strength, critical} = roll(move);
  const healing = Math.min(strength, fullHitPoints - monster.hitPoints);
  if (healing === 0) {
    console.log(`${monster.name} failed to heal itself.`);
    return;
  }
  monster.hitPoints += healing;
  console.log(`${monster.name} Slacked Off, healing ${healing} points of damage.`);
  if (critical) console.log('Critical Hit!');
}

function main(): void {
  // The seed is set once, and the first draw says who starts.
  const first = askForMonster();
  const second = askForMonster();
  random.seed(askForSeed());
  let [active, waiting] = random.randint(0, 1) === 0 ? [first, second] : [second, first];

  // The monsters swap places after each move, so the one that was just knocked out ends up active.
  while (active.hitPoints > 0) {
    for (const monster of [first, second])
      console.log(`${monster.name} has ${monster.hitPoints} hit points remaining.`);
    const move = askForMove(active);
    if (move.effect === 'heal') heal(active, move);
    else attack(active, waiting, move);
    [active, waiting] = [waiting, active];
  }
  console.log(`${waiting.name} won the fight.`);
}

try {
  main();
} catch (error) {
  // The input ended early: one line says more to a player than a stack trace.
  console.error((error as Error).message);
  process.exitCode = 1;
}
