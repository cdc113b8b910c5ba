- id: crane_kakita_bushi_school
  name: Kakita Bushi School
  clan: Crane
  tags: [bushi, crane_bushi]
  trait: reflexes
  honor: 65
  skills: {Etiquette: 1, Iaijutsu: 1, Kenjutsu: 1, Kyujutsu: 1, Sincerity: 1, Tea Ceremony: 1}
  emphases: {Iaijutsu: Focus}
  choices: [{sort: High or Bugei}]
  outfit: [Light armor, Sturdy clothing, Daisho, Any 1 weapon, Traveling pack]
  koku: 10

- id: crane_asahina_shugenja_school
  name: Asahina Shugenja School
  clan: Crane
  tags: [shugenja, crane_shugenja]
  trait: awareness
  honor: 65
  skills: {Calligraphy: 1, Etiquette: 1, Lore (Theology): 1, Meditation: 1, Spellcraft: 1}
  emphases: {Calligraphy: Cipher}
  choices: [{sort: Artisan}, {sort: High}]
  affinity: air
  deficiency: fire
  spells: [commune, sense, summon]
  spell_choices:
    - {count: 3, element: air}
    - {count: 1, element: earth}
    - {count: 2, element: water}
  outfit: [Robes, Bo, Wakizashi, Scroll satchel, Traveling pack]
  koku: 10

- id: crane_doji_courtier_school
  name: Doji Courtier School
  clan: Crane
  tags: [courtier, crane_courtier]
  trait: awareness
  honor: 65
  skills: {Calligraphy: 1, Courtier: 1, Etiquette: 1, Perform (Storytelling): 1, Sincerity: 1, Tea Ceremony: 1}
  emphases: {Courtier: Manipulation, Etiquette: Courtesy}
  choices: [{sort: Artisan or Perform}]
  outfit: [Extravagant clothing, Wakizashi, Any 1 weapon, Calligraphy set, Traveling pack]
  koku: 10

- id: crane_daidoji_iron_warriors
  name: Daidoji Iron Warriors
  clan: Crane
  tags: [bushi, crane_bushi]
  trait: agility
  honor: 65
  skills: {Battle: 1, Defense: 2, Iaijutsu: 1, Kenjutsu: 1, Kyujutsu: 1}
  emphases: {Kenjutsu: Katana}
  choices: [{}]
  outfit: [Light or heavy armor, Sturdy clothing, Daisho, Any heavy weapon or polearm, Traveling pack]
  koku: 10

- id: crane_empress_guard_rank3
  name: Empress Guard (Rank 3)
  clan: Crane
  sort: path
  tags: [bushi, crane_bushi]
  requires:
    - {sort: trait, of: perception, least: 3}
    - {sort: rule, of: crane_speed_of_lightning}

- id: crane_empress_guard_rank4
  name: Empress Guard (Rank 4)
  clan: Crane
  sort: path
  tags: [bushi, crane_bushi]
  requires:
    - {sort: trait, of: perception, least: 3}
    - {sort: rule, of: crane_strike_beneath_the_veil}

- id: crane_asahina_fetishist
  name: Asahina Fetishist
  clan: Crane
  sort: path
  tags: [shugenja, crane_shugenja]
  requires:
    - sort: any
      options:
        - {sort: skill, of: '*craft', least: 3}
        - {sort: skill, of: '*artisan', least: 3}
    - {sort: rule, of: crane_the_souls_grace}

- id: crane_kenshinzen
  name: Kenshinzen
  clan: Crane
  sort: advanced
  tags: [bushi, crane_bushi]
  requires:
    - {sort: ring, of: fire, least: 4}
    - {sort: ring, of: void, least: 4}
    - {sort: skill, of: Iaijutsu, least: 5}
    - {sort: skill, of: Lore (Bushido), least: 4}
    - {sort: skill, of: Meditation, least: 5}
    - {sort: tag, of: crane}
    - {sort: judged, words: has beaten a Kenshinzen in a lawful duel}
