export { Subject } from 'rxjs';
export * from 'slotkit';
