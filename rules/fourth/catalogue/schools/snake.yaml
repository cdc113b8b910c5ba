- id: snake_chuda_shugenja_school
  name: Chuda Shugenja School
  clan: Snake
  tags: [shugenja, snake_shugenja]
  trait: willpower
  honor: 45
  skills: {Calligraphy: 1, Etiquette: 1, Lore (Maho): 1, Lore (Shadowlands): 1, Spellcraft: 1}
  emphases: {Calligraphy: Cipher}
  choices: [{}, {}]
  affinity: earth
  deficiency: air
  spells: [commune, sense, summon]
  spell_choices:
    - {count: 3, element: earth}
    - {count: 2, element: fire}
    - {count: 1, element: water}
  outfit: [Robes, Wakizashi, Knife, Scroll satchel, Traveling pack]
  koku: 3
