- id: spider_daigotsu_bushi_school
  name: Daigotsu Bushi School
  clan: Spider
  tags: [bushi, spider_bushi]
  trait: strength
  honor: 15
  skills: {Hunting: 1, Intimidation: 1, Jiujutsu: 1, Kenjutsu: 1, Kyujutsu: 1, Lore (Shadowlands): 1}
  emphases: {Kenjutsu: Katana}
  choices: [{sort: Bugei or Low}]
  outfit: [Light armor, Sturdy clothing, Daisho, Any 1 weapon, Traveling pack]
  koku: 3

- id: spider_chuda_shugenja_school
  name: Chuda Shugenja School
  clan: Spider
  tags: [shugenja, spider_shugenja]
  trait: willpower
  honor: 5
  skills: {Calligraphy: 1, Hunting: 1, Lore (Maho): 1, Lore (Shadowlands): 1, Spellcraft: 1, Stealth: 1}
  emphases: {Calligraphy: Cipher}
  choices: [{}]
  affinity: nonvoid
  spells: [commune, sense, summon]
  spell_choices:
    - {count: 1, element: any, ignores_deficiency: true}
    - {count: 3, element: maho}
    - {count: 2, element: maho, ignores_deficiency: true}
  outfit: [Robes, Wakizashi, Knife, Scroll satchel, Traveling pack]
  koku: 3

- id: spider_daigotsu_courtier_school
  name: Daigotsu Courtier School
  clan: Spider
  tags: [courtier, spider_courtier]
  trait: perception
  honor: 10
  skills: {Acting: 1, Courtier: 1, Etiquette: 1, Meditation: 1, Sincerity: 1, Temptation: 1}
  emphases: {Courtier: Manipulation, Sincerity: Deceit}
  choices: [{sort: High}]
  outfit: [Sensible clothing, Wakizashi, Calligraphy set, Traveling pack]
  koku: 3

- id: spider_order_of_the_spider_monk
  name: Order of the Spider Monk
  clan: Spider
  tags: [monk, spider_monk]
  trait: agility
  honor: 15
  skills: {Athletics: 1, Jiujutsu: 2, Lore (Theology): 1, Meditation: 1, Polearms: 1}
  choices: [{}]
  outfit: [Light or heavy armor, Sturdy clothing, Any heavy weapon or polearm, Traveling pack]
  koku: 3

- id: spider_obsidian_magistrate
  name: Obsidian Magistrate
  clan: Spider
  sort: path
  tags: [bushi, spider_bushi]
  requires:
    - {sort: skill, of: Investigation, least: 2}
    - {sort: school, of: spider_daigotsu_bushi_school}

- id: spider_chuda_subversive
  name: Chuda Subversive
  clan: Spider
  sort: path
  tags: [shugenja, spider_shugenja]
  requires:
    - {sort: skill, of: Lore (Shadowlands), least: 4}
    - {sort: school, of: spider_chuda_shugenja_school, least: 3}
