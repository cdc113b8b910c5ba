- id: phoenix_shiba_bushi_school
  name: Shiba Bushi School
  clan: Phoenix
  tags: [bushi, phoenix_bushi]
  trait: agility
  honor: 55
  skills: {Defense: 1, Kenjutsu: 1, Kyujutsu: 1, Lore (Theology): 1, Meditation: 1, Spears: 1}
  emphases: {Meditation: Void Recovery}
  choices: [{sort: High or Bugei}]
  outfit: [Light armor, Sturdy clothing, Daisho, Any 1 weapon, Traveling pack]
  koku: 5

- id: phoenix_isawa_shugenja_school
  name: Isawa Shugenja School
  clan: Phoenix
  tags: [shugenja, phoenix_shugenja]
  trait: intelligence
  honor: 45
  skills: {Calligraphy: 1, Lore (Theology): 1, Medicine: 1, Meditation: 1, Spellcraft: 1}
  emphases: {Calligraphy: Cipher}
  choices: [{sort: Lore}, {sort: High}]
  affinity: any
  spells: [commune, sense, summon]
  spell_choices:
    - {count: 7, element: any}
  outfit: [Robes, Wakizashi, Any 1 weapon, Scroll satchel, Traveling pack]
  koku: 5

- id: phoenix_asako_loremaster_school
  name: Asako Loremaster School
  clan: Phoenix
  tags: [courtier, phoenix_courtier]
  trait: intelligence
  honor: 65
  skills: {Courtier: 1, Etiquette: 1, Lore (History): 1, Lore (Theology): 1, Meditation: 1, Sincerity: 1}
  emphases: {Etiquette: Courtesy, Lore (Theology): Fortunes}
  choices: [{sort: Lore}]
  outfit: [Sensible clothing, Wakizashi, Calligraphy set, Traveling pack]
  koku: 5

- id: phoenix_agasha_shugenja_school
  name: Agasha Shugenja School
  clan: Phoenix
  tags: [shugenja, phoenix_shugenja]
  trait: intelligence
  honor: 45
  skills: {Calligraphy: 1, Defense: 1, Etiquette: 1, Lore (Theology): 1, Spellcraft: 1}
  emphases: {Calligraphy: Cipher}
  choices: [{sort: Craft}, {sort: High or Bugei}]
  affinity: fire
  deficiency: water
  spells: [commune, sense, summon]
  spell_choices:
    - {count: 1, element: air}
    - {count: 2, element: earth}
    - {count: 3, element: fire}
  outfit: [Robes, Wakizashi, Any 1 weapon, Scroll satchel, Traveling pack]
  koku: 5

- id: phoenix_shiba_yojimbo
  name: Shiba Yojimbo
  clan: Phoenix
  sort: path
  tags: [bushi, phoenix_bushi]
  requires:
    - {sort: scale, of: honor, least: 5}
    - {sort: school, of: phoenix_shiba_bushi_school, least: 2}

- id: phoenix_isawa_tensai
  name: Isawa Tensai
  clan: Phoenix
  sort: path
  tags: [shugenja, phoenix_shugenja]
  requires:
    - {sort: skill, of: Lore (Elements), least: 3}
    - {sort: skill, of: Spellcraft, least: 3}
    - {sort: school, of: phoenix_isawa_shugenja_school, least: 1}
