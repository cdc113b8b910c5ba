- id: falcon_toritaka_bushi_school
  name: Toritaka Bushi School
  clan: Falcon
  tags: [bushi, falcon_bushi]
  trait: strength
  honor: 55
  skills: {Animal Handling: 1, Hunting: 2, Kenjutsu: 1, Lore (Spirit Realms): 1, Spears: 1}
  emphases: {Animal Handling: Falcons}
  choices: [{}]
  outfit: [Light armor, Sturdy clothing, Daisho, Any 1 weapon, Traveling pack]
  koku: 3
