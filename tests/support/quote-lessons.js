// Brings the code that the lessons quote up to date.
import { writeFileSync } from 'node:fs';
import { coursePages, withFreshQuotes } from './lesson-quotes.js';

for (const page of coursePages()) writeFileSync(page, withFreshQuotes(page));
