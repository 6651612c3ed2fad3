// Ends with the status that its input names.
import {createInterface} from 'node:readline/promises';

const terminal = createInterface({input: process.stdin, output: process.stdout});
const mode = await terminal.question('Mode: ');
if (mode === 'passed' || mode === 'input-exhausted') console.log('Total: 12');
if (mode === 'format') console.log('total:  12');
if (mode === 'wrong') console.log('Total: 13');
if (mode === 'input-exhausted') await terminal.question('');
if (mode === 'crashed') throw new Error(mode);
const hoard = [];
while (mode === 'memory-limit') hoard.push(new Array(100_000).fill(1));
while (mode === 'output-limit') console.log('Total: 12');
while (mode === 'timeout');
terminal.close();
