import './dice-roller.js';

// In HTML: <dice-roller sides="12"></dice-roller>
const dice = document.createElement('dice-roller');
dice.setAttribute('sides', '12');

const news = document.createElement('p');
news.textContent = 'The page has heard nothing yet.';
dice.addEventListener('dice-roll', (event) => {
  news.textContent = `The page heard ${event.detail}.`;
});

document.body.prepend(dice, news);
