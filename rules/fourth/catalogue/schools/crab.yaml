- id: crab_hida_bushi_school
  name: Hida Bushi School
  clan: Crab
  tags: [bushi, crab_bushi]
  trait: stamina
  honor: 35
  skills: {Athletics: 1, Defense: 1, Heavy Weapons: 1, Intimidation: 1, Kenjutsu: 1, Lore (Shadowlands): 1}
  emphases: {Heavy Weapons: Tetsubo}
  choices: [{sort: Bugei}]
  outfit: [Light or heavy armor, Sturdy clothing, Daisho, Any heavy weapon or polearm, Traveling pack]
  koku: 3

- id: crab_kuni_shugenja_school
  name: Kuni Shugenja School
  clan: Crab
  tags: [shugenja, crab_shugenja]
  trait: willpower
  honor: 25
  skills: {Calligraphy: 1, Defense: 1, Lore (Shadowlands): 2, Lore (Theology): 1, Spellcraft: 1}
  emphases: {Calligraphy: Cipher}
  choices: [{sort: Weapon}]
  affinity: earth
  deficiency: air
  spells: [commune, sense, summon]
  spell_choices:
    - {count: 3, element: earth}
    - {count: 2, element: fire}
    - {count: 1, element: water}
  outfit: [Robes, Wakizashi, Knife, Scroll satchel, Traveling pack]
  koku: 3

- id: crab_yasuki_courtier_school
  name: Yasuki Courtier School
  clan: Crab
  tags: [courtier, crab_courtier]
  trait: perception
  honor: 25
  skills: {Commerce: 1, Courtier: 1, Defense: 1, Etiquette: 1, Intimidation: 1, Sincerity: 1}
  emphases: {Commerce: Appraisal, Sincerity: Deceit}
  choices: [{sort: Merchant}]
  outfit: [Traditional clothing, Wakizashi, Knife, Calligraphy set, Traveling pack]
  koku: 5

- id: crab_hiruma_bushi_school
  name: Hiruma Bushi School
  clan: Crab
  tags: [bushi, crab_bushi]
  trait: willpower
  honor: 45
  skills: {Athletics: 1, Hunting: 1, Kenjutsu: 1, Kyujutsu: 1, Lore (Shadowlands): 1, Stealth: 1}
  emphases: {Kenjutsu: Katana}
  choices: [{}]
  outfit: [Ashigaru or light armor, Sturdy clothing, Daisho, Bow with 20 arrows or knife, Traveling
      pack]
  koku: 3

- id: crab_toritaka_bushi_school
  name: Toritaka Bushi School
  clan: Crab
  tags: [bushi, crab_bushi]
  trait: strength
  honor: 55
  skills: {Animal Handling: 1, Hunting: 2, Kenjutsu: 1, Lore (Spirit Realms): 1, Spears: 1}
  emphases: {Animal Handling: Falcons}
  choices: [{}]
  outfit: [Light armor, Sturdy clothing, Daisho, Any 1 weapon, Traveling pack]
  koku: 3

- id: crab_ob_hiruma_scout_school
  name: Hiruma Scout School
  clan: Crab
  tags: [bushi, crab_bushi]
  trait: reflexes
  honor: 45
  skills: {Athletics: 1, Hunting: 1, Kenjutsu: 1, Kyujutsu: 1, Lore (Shadowlands): 1, Stealth: 1}
  emphases: {Stealth: Sneaking}
  choices: [{sort: Bugei}]
  outfit: [Ashigaru or light armor, Sturdy clothing, Daisho, Bow with 20 arrows or knife, Traveling
      pack]
  koku: 3

- id: crab_berserker
  name: Crab Berserker
  clan: Crab
  sort: path
  tags: [bushi, crab_bushi]
  requires:
    - {sort: ring, of: earth, least: 4}
    - {sort: school, of: '*crab_bushi', least: 1}

- id: crab_oni_slayer
  name: Oni Slayer
  clan: Crab
  sort: path
  tags: [shugenja, crab_shugenja]
  requires:
    - {sort: skill, of: Lore (Shadowlands), least: 3}
    - {sort: school, of: crab_kuni_shugenja_school, least: 2}

- id: crab_defender_of_the_wall
  name: Defender of the Wall
  clan: Crab
  sort: advanced
  tags: [bushi, crab_bushi]
  requires:
    - {sort: ring, of: earth, least: 4}
    - {sort: trait, of: strength, least: 5}
    - {sort: skill, of: Defense, least: 4}
    - {sort: skill, of: Heavy Weapons, least: 4}
    - {sort: skill, of: Lore (Shadowlands), least: 5}
    - {sort: tag, of: crab}
