- id: dragonfly_tonbo_shugenja_school
  name: Tonbo Shugenja School
  clan: Dragonfly
  tags: [shugenja, dragonfly_shugenja]
  trait: perception
  honor: 45
  skills: {Calligraphy: 1, Courtier: 1, Etiquette: 1, Meditation: 1, Sincerity: 1, Spellcraft: 1}
  emphases: {Meditation: Void Recovery}
  choices: [{sort: High}]
  affinity: water
  deficiency: fire
  spells: [commune, sense, summon]
  spell_choices:
    - {count: 2, element: air}
    - {count: 1, element: earth}
    - {count: 3, element: water}
  outfit: [Robes, Wakizashi, Knife, Scroll satchel, Traveling pack]
  koku: 3
