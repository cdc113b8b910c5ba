- id: mantis_yoritomo_bushi_school
  name: Yoritomo Bushi School
  clan: Mantis
  tags: [bushi, mantis_bushi]
  trait: strength
  honor: 35
  skills: {Commerce: 1, Defense: 1, Jiujutsu: 1, Kenjutsu: 1, Knives: 1, Sailing: 1}
  emphases: {Jiujutsu: Improvised Weapons, Knives: Kama}
  choices: [{}]
  outfit: [Light armor, Sturdy clothing, Daisho, Any 1 weapon (or pair of knives), Traveling pack]
  koku: 10

- id: mantis_moshi_shugenja_school
  name: Moshi Shugenja School
  clan: Mantis
  tags: [shugenja, mantis_shugenja]
  trait: awareness
  honor: 45
  skills: {Calligraphy: 1, Divination: 1, Lore (Theology): 1, Meditation: 1, Spellcraft: 1}
  emphases: {Calligraphy: Cipher}
  choices: [{sort: High or Bugei}, {sort: High or Bugei}]
  affinity: air
  deficiency: earth
  spells: [commune, sense, summon]
  spell_choices:
    - {count: 3, element: air}
    - {count: 3, element: fire}
  outfit: [Robes, Wakizashi, Knife, Scroll satchel, Traveling pack]
  koku: 10

- id: mantis_yoritomo_courtier_school
  name: Yoritomo Courtier School
  clan: Mantis
  tags: [courtier, mantis_courtier]
  trait: willpower
  honor: 25
  skills: {Commerce: 1, Courtier: 1, Defense: 1, Etiquette: 1, Intimidation: 1, Sincerity: 1}
  emphases: {Commerce: Appraisal, Intimidation: Control}
  choices: [{sort: Merchant or Lore}]
  outfit: [Extravagant clothing, Wakizashi, Any 1 weapon, Calligraphy set, Traveling pack]
  koku: 10

- id: mantis_tsuruchi_archer_school
  name: Tsuruchi Archer School
  clan: Mantis
  tags: [bushi, mantis_bushi]
  trait: reflexes
  honor: 35
  skills: {Athletics: 1, Defense: 1, Hunting: 1, Investigation: 1, Kyujutsu: 2}
  emphases: {Kyujutsu: Yumi}
  choices: [{sort: High or Bugei}]
  outfit: [Ashigaru or light armor, Sturdy clothing, Bow with 20 arrows, Wakizashi, Traveling pack]
  koku: 10

- id: mantis_kitsune_shugenja_school
  name: Kitsune Shugenja School
  clan: Mantis
  tags: [shugenja, mantis_shugenja]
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

- id: mantis_yoritomo_scoundrel
  name: Yoritomo Scoundrel
  clan: Mantis
  sort: path
  tags: [bushi, mantis_bushi]
  requires:
    - {sort: skill, of: Commerce, least: 2}
    - {sort: skill, of: Sailing, least: 2}
    - {sort: school, of: mantis_yoritomo_bushi_school, least: 1}

- id: mantis_navigator
  name: Mantis Navigator
  clan: Mantis
  sort: path
  tags: [shugenja, mantis_shugenja]
  requires:
    - {sort: skill, of: Sailing, least: 3, emphasis: Navigation}
    - {sort: school, of: '*mantis_shugenja', least: 2}

- id: mantis_storm_riders
  name: Storm Riders
  clan: Mantis
  sort: advanced
  tags: [shugenja, mantis_shugenja]
  requires:
    - {sort: ring, of: air, least: 3}
    - {sort: ring, of: fire, least: 3}
    - {sort: ring, of: water, least: 5}
    - {sort: skill, of: Lore (The Sea), least: 5}
    - {sort: skill, of: Sailing, least: 3}
    - {sort: skill, of: Spellcraft, least: 3}
    - {sort: skill, of: Lore (Theology), least: 3}
    - {sort: tag, of: mantis}
    - {sort: rule, of: elem_bless_water}
