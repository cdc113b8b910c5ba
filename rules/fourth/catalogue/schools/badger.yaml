- id: badger_ichiro_bushi_school
  name: Ichiro Bushi School
  clan: Badger
  tags: [bushi, badger_bushi]
  trait: strength
  honor: 35
  skills: {Athletics: 1, Commerce: 1, Defense: 1, Heavy Weapons: 1, Jiujutsu: 1, Kenjutsu: 1}
  emphases: {Kenjutsu: Katana}
  choices: [{sort: High or Bugei}]
  outfit: [Light or heavy armor, Sturdy clothing, Daisho, Any heavy weapon or polearm, Traveling pack]
  koku: 3
