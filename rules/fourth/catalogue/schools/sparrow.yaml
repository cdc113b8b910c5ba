- id: sparrow_suzume_bushi_school
  name: Suzume Bushi School
  clan: Sparrow
  tags: [bushi, sparrow_bushi]
  trait: willpower
  honor: 65
  skills: {Calligraphy: 1, Kenjutsu: 1, Lore (History): 1, Lore (Theology): 1, Perform (Storytelling): 1}
  emphases: {Kenjutsu: Katana}
  choices: [{sort: Lore}, {}]
  outfit: [Light or heavy armor, Sturdy clothing, Daisho, Any 1 weapon, Traveling pack]
  koku: 3
