// Task 6: block the fangs, close in behind the shield and strike, and break off to heal while there is still the health to get away.
export default ({ selector, sequence, when, block, advance, strike, runTo, heal }) => {
  const cover = runTo(
    'cover',
    ({ isInSight, metresToHero, metresToWalk }) => metresToHero - metresToWalk / 4 - 20 * isInSight,
  );
  return selector('warden', [
    when('fangs', ({ isNearFangs }) => isNearFangs, block),
    when('hurt', ({ health }) => health <= 18, sequence('recover', [cover, heal])),
    sequence('attack', [advance, strike]),
  ]);
};
