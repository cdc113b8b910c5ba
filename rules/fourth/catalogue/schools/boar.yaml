- id: boar_heichi_bushi_school
  name: Heichi Bushi School
  clan: Boar
  tags: [bushi, boar_bushi]
  trait: strength
  honor: 30
  skills: {Athletics: 1, Defense: 1, Hunting: 1, Intimidation: 1, Kenjutsu: 1, Spears: 1}
  emphases: {Spears: Mai Chong}
  choices: [{sort: Bugei}]
  outfit: [Light or heavy armor, Sturdy clothing, Daisho, Any spear, Traveling pack]
  koku: 3
