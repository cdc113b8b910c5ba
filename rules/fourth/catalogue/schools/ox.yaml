- id: ox_morito_bushi_school
  name: Morito Bushi School
  clan: Ox
  tags: [bushi, ox_bushi]
  trait: agility
  honor: 35
  skills: {Defense: 1, Horsemanship: 1, Hunting: 1, Kenjutsu: 1, Lore (Kolat): 1, Lore (Underworld): 1}
  emphases: {Hunting: Tracking}
  choices: [{}]
  outfit: [Light or heavy armor, Sturdy clothing, Daisho, Any heavy weapon or polearm, Horse (Rokugani
      pony), Traveling pack]
  koku: 3
