import { SignalSpy } from 'slotkit/testing';
import { expect, test } from 'vitest';
import { GameStorage } from '../../../../widgets/arkanoid/controllers/game-storage.js';
import { PreferencesController } from '../../../../widgets/arkanoid/controllers/preferences-controller.js';

test("the page's silence is not stored, and the player overrules it", () => {
  const preferences = new PreferencesController(new GameStorage());
  const [audible, unmuted] = [preferences.audibleChanged, preferences.unmuted].map(
    (signal) => new SignalSpy(signal),
  );
  preferences.setMutedByPage(true);
  expect(preferences.values.muted).toBe(false);
  preferences.setAudible(true);
  expect([audible.values, unmuted.values.length]).toEqual([[false, true], 1]);
});
