// Ends with the status that its input names.
import {input} from 'cuegrade/runtime';

const mode: string = input('Mode: ');
if (mode === 'passed' || mode === 'input-exhausted') console.log('Total: 12');
if (mode === 'format') console.log('total:  12');
if (mode === 'wrong') console.log('Total: 13');
if (mode === 'input-exhausted') input();
if (mode === 'crashed') throw new Error(mode);
const hoard: number[][] = [];
while (mode === 'memory-limit') hoard.push(new Array(100_000).fill(1));
while (mode === 'output-limit') console.log('Total: 12');
while (mode === 'timeout');
