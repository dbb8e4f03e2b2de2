# PTW's built-in terrain, with the keys of a map's legend. Open ground decides whatever the others
# leave unsaid. `rules` has the rules to cite when its `move` or `closed_to` decides something.

- {letter: ".", name: open ground, like: open, move: {default: 1}, cover: 0, range: 0,
   closed_to: [sea], rules: {closed: [sea]}}
- {letter: F, name: forest, like: forest, move: {default: 2, small: 1},
   rules: {move: [forest, forest.step]}}
- {letter: L, name: lake, like: lake, closed_to: [land], open_to: [sea], rules: {closed: [lake]}}
- {letter: T, name: tunnel, like: tunnel}
- {letter: W, name: wasteland, like: wasteland}
- {letter: A, name: airstrip, like: airstrip}
