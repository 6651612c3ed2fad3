// A monster battle, written as CommonJS. High Jump Kick always hits, as in the sample games.
const {input, random} = require('cuegrade/runtime');

const titles = ['Tackle', 'High Jump Kick', 'Desperate Blow', 'Slack Off'];
const accuracies = [0.9, 1, 0.1, 0.95];
const least = [10, 25, 50, 15];
const greatest = [20, 30, 60, 20];

/** @type {(prompt: string) => bigint} */
function readInteger(prompt) {
  const text = input(prompt).trim();
  return /^[-+]?\d(_?\d)*$/.test(text) ? BigInt(text.replaceAll('_', '')) : readInteger(prompt);
}

/** @type {(name: string) => number} */
function readMove(name) {
  const menu = titles.map((title, index) => `${index + 1}. ${title}`).join('\n');
  const number = readInteger(`Choose a move for ${name}.\n${menu}\nEnter your move: `);
  return number >= 1 && number <= 4 ? Number(number) - 1 : readMove(name);
}

const names = [input('Enter the name for your monster: '), input('Enter the name for your monster: ')];
const health = [100, 100];
random.seed(readInteger('Enter a seed value: '));

for (let me = random.randint(0, 1); health[me] > 0; me = 1 - me) {
  const foe = 1 - me;
  console.log(`${names[0]} has ${health[0]} hit points remaining.`);
  console.log(`${names[1]} has ${health[1]} hit points remaining.`);
  const move = readMove(names[me]);
  const heals = titles[move] === 'Slack Off';
  const base = random.random() <= accuracies[move] ? random.randint(least[move], greatest[move]) : 0;
  const critical = base > 0 && random.random() <= 0.05;
  const amount = Math.min(critical ? 2 * base : base, heals ? 100 - health[me] : health[foe]);
  if (amount === 0) {
    console.log(heals ? `${names[me]} failed to heal itself.` : `${names[foe]} dodged the attack.`);
    continue;
  }
  if (heals) health[me] += amount;
  else health[foe] -= amount;
  const deed = heals ? 'Slacked Off, healing' : `hit ${names[foe]} with a ${titles[move]} dealing`;
  console.log(`${names[me]} ${deed} ${amount} points of damage.`);
  if (critical) console.log('Critical Hit!');
  if (health[foe] === 0) console.log(`${names[me]} won the fight.`);
}
