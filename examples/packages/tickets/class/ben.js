// A made-up submission, which forgets the free tickets.
const prompt = require('prompt-sync')();

console.log(`Total: ${12 * prompt('How many tickets? ')}`);
