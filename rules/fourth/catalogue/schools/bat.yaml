- id: bat_komori_shugenja_school
  name: Komori Shugenja School
  clan: Bat
  tags: [shugenja, bat_shugenja]
  trait: awareness
  honor: 45
  skills: {Calligraphy: 1, Lore (Theology): 1, Meditation: 1, Spellcraft: 1, Tea Ceremony: 1}
  emphases: {Calligraphy: Cipher}
  choices: [{sort: High}]
  affinity: air
  deficiency: earth
  spells: [commune, sense, summon]
  spell_choices:
    - {count: 3, element: air}
    - {count: 1, element: fire}
    - {count: 2, element: water}
  outfit: [Robes, Wakizashi, Any 1 weapon, Scroll satchel, Traveling pack]
  koku: 3
