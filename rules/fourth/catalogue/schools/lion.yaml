- id: lion_akodo_bushi_school
  name: Akodo Bushi School
  clan: Lion
  tags: [bushi, lion_bushi]
  trait: perception
  honor: 65
  skills: {Battle: 1, Defense: 1, Kenjutsu: 1, Kyujutsu: 1, Lore (History): 1, Sincerity: 1}
  emphases: {Battle: Mass Combat}
  choices: [{sort: High or Bugei}]
  outfit: [Light armor, Sturdy clothing, Daisho, Any 1 weapon, Traveling pack]
  koku: 5

- id: lion_kitsu_shugenja_school
  name: Kitsu Shugenja School
  clan: Lion
  tags: [shugenja, lion_shugenja]
  trait: perception
  honor: 65
  skills: {Battle: 1, Calligraphy: 1, Etiquette: 1, Lore (History): 1, Lore (Theology): 1, Spellcraft: 1}
  emphases: {Calligraphy: Cipher}
  choices: [{sort: High or Bugei}]
  affinity: water
  deficiency: fire
  spells: [commune, sense, summon]
  spell_choices:
    - {count: 2, element: air}
    - {count: 1, element: earth}
    - {count: 3, element: water}
  outfit: [Robes, Wakizashi, Knife, Scroll satchel, Traveling pack]
  koku: 5

- id: lion_ikoma_bard_school
  name: Ikoma Bard School
  clan: Lion
  tags: [courtier, lion_courtier]
  trait: intelligence
  honor: 65
  skills: {Courtier: 1, Etiquette: 1, Lore (History): 1, Perform (Storytelling): 1, Sincerity: 1}
  emphases: {Lore (History): Lion Clan, Sincerity: Honesty}
  choices: [{sort: High}, {sort: Bugei}]
  gifts: [precise_memory]
  outfit: [Traditional clothing, Wakizashi, Knife, Calligraphy set, Traveling pack]
  koku: 5

- id: lion_matsu_berserker_school
  name: Matsu Berserker School
  clan: Lion
  tags: [bushi, lion_bushi]
  trait: strength
  honor: 65
  skills: {Battle: 1, Jiujutsu: 1, Kenjutsu: 1, Kyujutsu: 1, Lore (History): 1}
  emphases: {Kenjutsu: Katana}
  choices: [{sort: Bugei}, {sort: Bugei}]
  outfit: [Light or heavy armor, Sturdy clothing, Daisho, Any heavy weapon or polearm, Traveling pack]
  koku: 5

- id: lion_deathseeker
  name: Deathseeker
  clan: Lion
  sort: path
  tags: [bushi, lion_bushi]
  requires:
    - {sort: scale, of: honor, least: 5}
    - {sort: rule, of: dishonored}
    - {sort: tag, of: lion_bushi}

- id: lion_bishamon_chosen
  name: Bishamon's Chosen
  clan: Lion
  sort: path
  tags: [shugenja, lion_shugenja]
  requires:
    - {sort: skill, of: Battle, least: 3}
    - {sort: school, of: lion_kitsu_shugenja_school, least: 2}

- id: lion_the_lions_pride
  name: The Lion's Pride
  clan: Lion
  sort: advanced
  tags: [bushi, lion_bushi]
  requires:
    - {sort: trait, of: agility, least: 5}
    - {sort: trait, of: strength, least: 5}
    - {sort: scale, of: honor, least: 6}
    - {sort: skill, of: Battle, least: 5}
    - {sort: skill, of: '*weapon', least: 3}
    - {sort: skill, of: '*weapon', least: 3}
    - {sort: skill, of: '*weapon', least: 3}
    - {sort: skill, of: '*weapon', least: 3}
    - {sort: tag, of: lion}
    - {sort: tag, of: lion_matsu}
