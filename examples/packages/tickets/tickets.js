// A made-up lab: tickets cost 12 each, and every fifth is free.
const prompt = require('prompt-sync')({sigint: true});

const count = Number(prompt('How many tickets? '));
console.log(`Total: ${12 * (count - Math.floor(count / 5))}`);
