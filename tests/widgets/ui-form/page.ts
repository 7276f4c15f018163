// What recorded-forms.driver.test.ts and the benchmark use in their page.
export * as slotkit from 'slotkit';
export { UiForm, UiLoader } from 'slotkit/ui-form';
export { writeCode } from '../../../widgets/ui-form/code/write-code.js';
export { differencesFromQt } from './compare.js';
