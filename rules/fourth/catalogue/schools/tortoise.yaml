- id: tortoise_kasuga_smuggler_school
  name: Kasuga Smuggler School
  clan: Tortoise
  tags: [smuggler, tortoise_smuggler]
  trait: awareness
  honor: 20
  skills: {Commerce: 1, Etiquette: 1, Investigation: 1, Lore (Underworld): 1, Sincerity: 1, Stealth: 1}
  emphases: {Investigation: Notice, Sincerity: Deceit}
  choices: [{sort: 'High, Merchant or Low'}]
  outfit: [Extravagant clothing, Wakizashi, Any 1 weapon, Calligraphy set]
  koku: 5
