// A made-up submission, which is right.
import promptSync from 'prompt-sync';

const count = Number(promptSync()('How many tickets? '));
let total = 0;
for (let ticket = 1; ticket <= count; ticket += 1) total += ticket % 5 === 0 ? 0 : 12;
console.log('Total:', total);
