- id: scorpion_bayushi_bushi_school
  name: Bayushi Bushi School
  clan: Scorpion
  tags: [bushi, scorpion_bushi]
  trait: intelligence
  honor: 25
  skills: {Courtier: 1, Defense: 1, Etiquette: 1, Iaijutsu: 1, Kenjutsu: 1, Sincerity: 1}
  emphases: {Courtier: Manipulation}
  choices: [{}]
  outfit: [Light armor, Sturdy clothing, Daisho, Any 1 weapon, Traveling pack]
  koku: 5

- id: scorpion_soshi_shugenja_school
  name: Soshi Shugenja School
  clan: Scorpion
  tags: [shugenja, scorpion_shugenja]
  trait: awareness
  honor: 25
  skills: {Calligraphy: 1, Courtier: 1, Etiquette: 1, Lore (Theology): 1, Spellcraft: 1, Stealth: 1}
  emphases: {Calligraphy: Cipher}
  choices: [{}]
  affinity: air
  deficiency: earth
  spells: [commune, sense, summon]
  spell_choices:
    - {count: 3, element: air}
    - {count: 2, element: fire}
    - {count: 1, element: water}
  outfit: [Robes, Wakizashi, Knife, Scroll satchel, Traveling pack]
  koku: 5

- id: scorpion_bayushi_courtier_school
  name: Bayushi Courtier School
  clan: Scorpion
  tags: [courtier, scorpion_courtier]
  trait: awareness
  honor: 25
  skills: {Calligraphy: 1, Courtier: 1, Etiquette: 1, Investigation: 1, Sincerity: 1, Temptation: 1}
  emphases: {Courtier: Gossip, Sincerity: Deceit}
  choices: [{sort: High}]
  outfit: [Extravagant clothing, Wakizashi, Any 1 weapon, Calligraphy set, Traveling pack]
  koku: 5

- id: scorpion_shosuro_infiltrator_school
  name: Shosuro Infiltrator School
  clan: Scorpion
  tags: [ninja, scorpion_ninja]
  trait: reflexes
  honor: 15
  skills: {Acting: 1, Athletics: 1, Ninjutsu: 1, Sincerity: 1, Stealth: 2}
  emphases: {Stealth: Sneaking}
  choices: [{}]
  outfit: [Ashigaru or light armor, Sturdy black clothing, Daisho, Bow or knife, Traveling pack]
  koku: 5

- id: scorpion_bitter_lies_swordsman
  name: Bitter Lies Swordsman
  clan: Scorpion
  sort: path
  tags: [bushi, scorpion_bushi]
  requires:
    - {sort: skill, of: Kenjutsu, least: 3}
    - {sort: school, of: scorpion_bayushi_bushi_school, least: 2}

- id: scorpion_shadow_hunter
  name: Shadow Hunter
  clan: Scorpion
  sort: path
  tags: [shugenja, scorpion_shugenja]
  requires:
    - {sort: skill, of: Stealth, least: 3}
    - {sort: school, of: '*scorpion_shugenja', least: 2}
