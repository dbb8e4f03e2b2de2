# The built-in terrain of hex maps. A terrain in a map's legend has the traits of the one that it
# is `like`. A unit rolls to enter a `hazard`. A tile that `flips_to` another is a tunnel, which a
# Mega Unit must smash.

- {letter: ".", name: field, like: field}
- {letter: F, name: forest, like: forest}
- {letter: H, name: hills, like: hills}
- {letter: V, name: village, like: village}
- {letter: L, name: water, like: water, hazard: true}
- {letter: T, name: tunnel, like: tunnel, flips_to: W}
- {letter: W, name: wasteland, like: wasteland}
