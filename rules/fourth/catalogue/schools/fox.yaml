- id: fox_kitsune_shugenja_school
  name: Kitsune Shugenja School
  clan: Fox
  tags: [shugenja, fox_shugenja]
  trait: stamina
  honor: 45
  skills: {Calligraphy: 1, Defense: 1, Hunting: 1, Medicine: 1, Meditation: 1, Spellcraft: 1}
  emphases: {Medicine: Herbalism}
  choices: [{sort: High or Bugei}]
  affinity: earth
  deficiency: air
  spells: [commune, sense, summon]
  spell_choices:
    - {count: 3, element: earth}
    - {count: 1, element: fire}
    - {count: 2, element: water}
  outfit: [Robes, Wakizashi, Knife, Scroll satchel, Traveling pack]
  koku: 3
