// Compiled, never run.
import 'slotkit/arkanoid';

export const right = [
  <mine-sweeper rows={12} cols="20" seed={7} difficulty="expert" first-click="safe" lang="ru" />,
  <arkanoid-game level={2} muted onarkanoid-end={({ detail }) => detail.total.toFixed()} />,
];

export const wrong = [
  // @ts-expect-error no such difficulty
  <mine-sweeper difficulty="extreme" />,
  // @ts-expect-error the status is read-only
  <mine-sweeper status="won" />,
  // @ts-expect-error no such detail
  <arkanoid-game onarkanoid-end={({ detail }) => detail.ms} />,
];
