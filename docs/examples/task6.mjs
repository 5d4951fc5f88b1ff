// The warden's behaviour tree, for the assignment's task 6. This one runs at the hero and strikes, and so it dies.
//
// The function gets these, and may use nothing else:
//   selector, sequence, when, condition, cooldown, timeout, committed, invert, wait   as in docs/behaviour-trees.md
//   charge               runs to the hero
//   advance              walks to the hero behind its shield, which stops bolts and fangs
//   block                stands behind its shield, and never ends
//   strike               lowers its shield, and hits a hero within 3 m
//   runTo(name, scoreOf) runs to the place within 20 m that has the highest score
//   heal                 gets all its 48 health back after 1 s, and fails if it is hit
//
// A test is given { health, heroHealth, metresToHero, isInSight, isNearFangs }, as in
//   when('hurt', ({ health }) => health < 10, heal)
// and scoreOf is given { metresToWalk, metresToHero, isInSight } for each place.
export default ({ sequence, charge, strike }) => sequence('attack', [charge, strike]);
