import './main.js';

// At the end of main.ts:
const second = document.createElement('dice-roller');
second.setAttribute('sides', '20');

let sum = 0;
const total = document.createElement('p');
total.textContent = 'Total: 0';
// The events bubble, so one listener hears both dice.
document.body.addEventListener('dice-roll', (event) => {
  sum += event.detail;
  total.textContent = `Total: ${sum}`;
});

document.body.append(second, total);
