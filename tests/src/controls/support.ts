import { BaseObject, connect } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { mountColumn } from '../widgets.js';

/** Mounts a control, gives it the focus, and spies on one of its signals. */
export function focused(control, signal) {
  mountColumn(control);
  control.focus();
  return new SignalSpy(control[signal]);
}

/** A list that fills with `signal` or `signal:value` as these signals are emitted. */
export function logOf(sender, ...signals) {
  const log = [];
  for (const signal of signals) {
    connect(sender, signal, new BaseObject(), (value) =>
      log.push(value === undefined ? signal : `${signal}:${value}`),
    );
  }
  return log;
}

/** The point at these fractions of an element's width and height. */
export function pointIn(element, across, down = 0.5) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width * across, y: y + height * down };
}
