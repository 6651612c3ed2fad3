import type {Edit} from '../support/marks.ts';
import {type Row, testMarks} from './table.ts';

const bounds = [
  [10, 20],
  [25, 30],
  [50, 60],
  [15, 20],
] as const;

const wrongBounds = bounds.flatMap(([least, most]) =>
  [`${least - 1}, ${most}`, `${least}, ${most - 1}`, `${least}, ${most + 1}`].map(
    (wrong): Row => [`draws from ${wrong} for ${least}, ${most}`, [[`, ${least}, ${most})`, `, ${wrong})`]], [65, 90]],
  ),
);

const ownWords: Edit[] = [
  ['Enter the name for your monster: ', 'Monster name? '],
  ['Enter a seed value: ', 'Seed: '],
  ['"has", points, "hit points remaining."', '"HP:", points'],
  ['Choose a move for {names[me]}.', 'It is the turn of {names[me]}'],
  ['Enter your move: ', '> '],
  [
    'hit {names[foe]} with a {title} dealing {amount} points of damage.',
    'used {title} on {names[foe]} for {amount} damage',
  ],
  ['dodged the attack.', 'got out of the way'],
  ['won the fight.', 'wins!'],
];

testMarks('pokemon', [
  ['words a critical hit differently', [['Critical Hit!', 'It was super effective']], [100, 100], ''],
  ['leaves out the critical hit', [['print("Critical Hit!")', 'pass']], [100, 100], ''],
  [
    'announces a critical hit first',
    [
      ['    print(success if amount else failure)\n', ''],
      [
        '        print("Critical Hit!")',
        '        print("Critical hit!", end=" ")\n    print(success if amount else failure)',
      ],
    ],
    [100, 100],
    '',
  ],
  [
    'refuses a seed with a plus or underscores',
    [['int(input(prompt))', 'int(input(prompt).replace("_", "x").replace("+", "x"))']],
    [100, 100],
    '',
  ],
  ...wrongBounds,
  [
    'seeds with a string',
    [['seed(read_integer("Enter a seed value: "))', 'seed(str(read_integer("Enter a seed value: ")))']],
    [60, 75],
    'b',
  ],
  [
    'makes an extra first draw',
    [['    health = [100, 100]', '    random.random()\n    health = [100, 100]']],
    [60, 75],
    'b',
  ],
  [
    'rolls for a hit with randint',
    [['random.random() <= accuracy', 'random.randint(1, 100) <= accuracy * 100']],
    [60, 75],
    'b',
  ],
  [
    'makes an extra first draw, and takes no hit points away',
    [
      ['    health = [100, 100]', '    random.random()\n    health = [100, 100]'],
      ['health[foe] -= amount', 'pass'],
    ],
    [25, 50],
  ],
  ['takes no hit points away', [['health[foe] -= amount', 'pass']], [25, 70]],
  [
    'prints a heap of numbers',
    'while True:\n    print(*(f"{n} {100 - n}" for n in range(101)), 100, "Abra Zubat")\n    input()',
    [0, 20],
  ],
  ['follows the table', [['1.00', '0.75']], [90, 98]],
  ['confuses two monsters with one name', [['foe = 1 - me', 'foe = names.index(names[1 - me])']], [85, 99], 'b'],
  ['misspells a word of each hit', [['dealing', 'deeling']], [88, 98], 'w'],
  ['misspells the name of a move', [['Desperate', 'Desparate']], [88, 98], 'w'],
  ['has its own words', ownWords, [75, 92], 'owwwwwww'],
  [
    'has its own words and heals past 100',
    [...ownWords, ['min(amount * factor, 100 - health[me])', 'amount * factor']],
    [55, 82],
  ],
  ['names the wrong winner', [['1 - health.index(0)', 'health.index(0)']], [80, 96], 'b'],
  ['names every move Tackle when it hits', [['with a {title}', 'with a Tackle']], [50, 85]],
  ['crashes on a move that is no number', [['except ValueError', 'except KeyError']], [80, 93], 'e'],
  [
    'repeats only the prompt after a wrong move',
    [
      ['int(input(prompt))', 'int(input(prompt)) if (again := prompt) and (prompt := prompt) else 0'],
      ['            return number', '            return number\n        prompt = again.splitlines()[-1]'],
    ],
    [85, 97],
    'b',
  ],
]);
