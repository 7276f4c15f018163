import './main.js';

// Check: the page does not say "Total:
const second = document.createElement('dice-roller');
second.setAttribute('sides', '20');

let sum = 0;
const total = document.createElement('p');
second.addEventListener('dice-roll', (event) => {
  sum += event.detail;
  total.textContent = `Total: ${sum}`;
});

document.body.append(second, total);
