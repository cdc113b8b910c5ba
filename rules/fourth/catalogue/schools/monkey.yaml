- id: monkey_toku_bushi_school
  name: Toku Bushi School
  clan: Monkey
  tags: [bushi, monkey_bushi]
  trait: willpower
  honor: 55
  skills: {Athletics: 1, Defense: 1, Hunting: 1, Investigation: 1, Kenjutsu: 1, Lore (History): 1}
  emphases: {Investigation: Search}
  choices: [{sort: High or Bugei}]
  outfit: [Light armor, Sturdy clothing, Daisho, Any 1 weapon, Traveling pack]
  koku: 3
