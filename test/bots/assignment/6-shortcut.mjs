// Task 6 with a fixed sequence, which never reacts: six blows, and then away to heal.
export default ({ sequence, advance, strike, runTo, heal }) => {
  const cover = runTo(
    'cover',
    ({ isInSight, metresToHero, metresToWalk }) => metresToHero - metresToWalk / 4 - 20 * isInSight,
  );
  return sequence('routine', [...Array.from({ length: 6 }, () => [advance, strike]).flat(), cover, heal]);
};
