import { connect, Label, VBoxLayout, Widget } from 'slotkit';
import { Rating } from './rating.js';

export const card = new Widget();
export const rating = new Rating();
const score = new Label('How was the soup?');
connect(rating, 'valueChanged', score, (value) => {
  score.setText(`${value} out of 5`);
});

export const layout = new VBoxLayout(card);
layout.setContentsMargins(16, 16, 16, 16);
layout.addWidget(score);
layout.addWidget(rating);

card.show();
