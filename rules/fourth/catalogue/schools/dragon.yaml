- id: dragon_mirumoto_bushi_school
  name: Mirumoto Bushi School
  clan: Dragon
  tags: [bushi, dragon_bushi]
  trait: stamina
  honor: 45
  skills: {Defense: 1, Iaijutsu: 1, Kenjutsu: 1, Lore (Shugenja): 1, Lore (Theology): 1, Meditation: 1}
  emphases: {Kenjutsu: Katana}
  choices: [{sort: High or Bugei}]
  outfit: [Light armor, Sturdy clothing, Daisho, Any 1 weapon, Traveling pack]
  koku: 5

- id: dragon_tamori_shugenja_school
  name: Tamori Shugenja School
  clan: Dragon
  tags: [shugenja, dragon_shugenja]
  trait: stamina
  honor: 45
  skills: {Athletics: 1, Calligraphy: 1, Defense: 1, Divination: 1, Lore (Theology): 1, Medicine: 1,
    Spellcraft: 1}
  emphases: {Calligraphy: Cipher}
  affinity: earth
  deficiency: air
  spells: [commune, sense, summon]
  spell_choices:
    - {count: 3, element: earth}
    - {count: 2, element: fire}
    - {count: 1, element: water}
  outfit: [Robes, Wakizashi, Any 1 weapon, Scroll satchel, Traveling pack]
  koku: 5

- id: dragon_kitsuki_investigator_school
  name: Kitsuki Investigator School
  clan: Dragon
  tags: [courtier, dragon_courtier]
  trait: perception
  honor: 55
  skills: {Courtier: 1, Etiquette: 1, Investigation: 1, Kenjutsu: 1, Meditation: 1, Sincerity: 1}
  emphases: {Etiquette: Courtesy, Investigation: Interrogation}
  choices: [{sort: Lore}]
  outfit: [Traditional clothing, Wakizashi, Knife, Calligraphy set, Traveling pack]
  koku: 5

- id: dragon_togashi_tattooed_order
  name: Togashi Tattooed Order
  clan: Dragon
  tags: [monk, dragon_monk]
  trait: void
  honor: 45
  skills: {Athletics: 1, Craft (Tattooing): 1, Defense: 1, Jiujutsu: 1, Meditation: 1}
  choices: [{sort: Lore}, {sort: 'High, Bugei or Merchant'}]
  outfit: [Robes, Bo, Traveling pack]
  koku: 5

- id: dragon_ob_hoshi_tsurui_zumi
  name: Hoshi Tsurui Zumi
  clan: Dragon
  tags: [monk, dragon_monk]
  trait: void
  honor: 45
  skills: {Athletics: 1, Defense: 1, Etiquette: 1, Jiujutsu: 1, Meditation: 1}
  emphases: {Meditation: Void}
  choices: [{}, {}]
  outfit: [Robes, Bo, Traveling pack]
  koku: 2

- id: dragon_ob_hitomi_kikage_zumi
  name: Hitomi Kikage Zumi
  clan: Dragon
  tags: [monk, dragon_monk]
  trait: reflexes
  honor: 45
  skills: {Athletics: 1, Defense: 1, Jiujutsu: 1, Meditation: 1}
  choices: [{sort: Lore}, {sort: 'High, Bugei or Merchant'}, {sort: 'High, Bugei or Merchant'}]
  outfit: [Sturdy clothing, Traveling pack]
  koku: 4

- id: dragon_mirumoto_mountaineer
  name: Mirumoto Mountaineer
  clan: Dragon
  sort: path
  tags: [bushi, dragon_bushi]
  requires:
    - {sort: skill, of: Athletics, least: 2, emphasis: Climbing}
    - {sort: rule, of: dragon_way_of_the_dragon}

- id: dragon_tamori_warrior_priest
  name: Tamori Warrior Priest
  clan: Dragon
  sort: path
  tags: [shugenja, dragon_shugenja]
  requires:
    - {sort: skill, of: '*weapon', least: 3}
    - {sort: school, of: dragon_tamori_shugenja_school, least: 3}

- id: dragon_swordsmasters
  name: Swordsmasters
  clan: Dragon
  sort: advanced
  tags: [bushi, dragon_bushi]
  requires:
    - {sort: ring, of: fire, least: 4}
    - {sort: ring, of: void, least: 4}
    - {sort: skill, of: Iaijutsu, least: 5}
    - {sort: skill, of: Kenjutsu, least: 5}
    - {sort: skill, of: Lore (Theology), least: 4}
    - {sort: tag, of: dragon}

- id: dragon_tamori_master_of_the_mountains
  name: Tamori Master of the Mountains
  clan: Dragon
  sort: advanced
  tags: [shugenja, dragon_shugenja]
  requires:
    - {sort: ring, of: '*any', least: 4}
    - {sort: ring, of: '*any', least: 3}
    - {sort: ring, of: '*any', least: 3}
    - {sort: skill, of: Spellcraft, least: 5}
    - {sort: tag, of: dragon}
