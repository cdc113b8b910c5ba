- id: unicorn_moto_bushi_school
  name: Moto Bushi School
  clan: Unicorn
  tags: [bushi, unicorn_bushi]
  trait: strength
  honor: 35
  skills: {Athletics: 1, Defense: 1, Horsemanship: 1, Hunting: 1, Kenjutsu: 1}
  emphases: {Kenjutsu: Scimitar}
  choices: [{sort: Bugei}, {}]
  outfit: [Riding or heavy armor, Sturdy clothing, Daisho, Any heavy weapon or polearm, Traveling
      pack, Horse (Unicorn riding horse), Any 1 weapon]
  koku: 10

- id: unicorn_iuchi_shugenja_school
  name: Iuchi Shugenja School
  clan: Unicorn
  tags: [shugenja, unicorn_shugenja]
  trait: perception
  honor: 55
  skills: {Battle: 1, Calligraphy: 1, Horsemanship: 1, Lore (Theology): 1, Meditation: 1, Spellcraft: 1}
  emphases: {Calligraphy: Cipher}
  choices: [{sort: High or Bugei}]
  affinity: water
  deficiency: fire
  spells: [commune, sense, summon]
  spell_choices:
    - {count: 1, element: air}
    - {count: 2, element: earth}
    - {count: 3, element: water}
  outfit: [Extravagant clothing, Wakizashi, Any 1 weapon, Calligraphy set, Traveling pack, Horse (Unicorn
      riding horse)]
  koku: 10

- id: unicorn_ide_emissary_school
  name: Ide Emissary School
  clan: Unicorn
  tags: [courtier, unicorn_courtier]
  trait: awareness
  honor: 55
  skills: {Calligraphy: 1, Commerce: 1, Courtier: 1, Etiquette: 1, Horsemanship: 1, Sincerity: 1}
  emphases: {Etiquette: Conversation, Sincerity: Honesty}
  choices: [{sort: High or Perform}]
  outfit: [Extravagant clothing, Wakizashi, Any 1 weapon, Calligraphy set, Traveling pack]
  koku: 10

- id: unicorn_utaku_battle_maiden
  name: Utaku Battle Maiden
  clan: Unicorn
  tags: [bushi, unicorn_bushi]
  trait: reflexes
  honor: 65
  skills: {Battle: 1, Defense: 1, Horsemanship: 2, Kenjutsu: 1, Sincerity: 1}
  choices: [{sort: High or Bugei}]
  outfit: [Light or riding armor, Sturdy clothing, Daisho, Any 1 weapon, Traveling pack, Horse (Utaku
      warhorse)]
  koku: 10

- id: unicorn_shinjo_scout_moto_bushi
  name: Shinjo Scout (Moto Bushi)
  clan: Unicorn
  sort: path
  tags: [bushi, unicorn_bushi]
  requires:
    - {sort: skill, of: Stealth, least: 3}
    - {sort: rule, of: unicorn_the_way_of_the_unicorn}

- id: unicorn_shinjo_scout_shinjo_bushi
  name: Shinjo Scout (Shinjo Bushi)
  clan: Unicorn
  sort: path
  tags: [bushi, unicorn_bushi]
  requires:
    - {sort: skill, of: Stealth, least: 3}
    - {sort: rule, of: unicorn_the_way_of_the_kirin}

- id: unicorn_iuchi_traveler_iuchi_shugenja
  name: Iuchi Traveler
  clan: Unicorn
  sort: path
  tags: [shugenja, unicorn_shugenja]
  requires:
    - {sort: skill, of: Athletics, least: 2}
    - {sort: skill, of: Horsemanship, least: 2}
    - {sort: rule, of: unicorn_spirit_of_the_wind}

- id: unicorn_iuchi_traveler_horiuchi_shugenja
  name: Iuchi Traveler
  clan: Unicorn
  sort: path
  tags: [shugenja, unicorn_shugenja]
  requires:
    - {sort: skill, of: Athletics, least: 2}
    - {sort: skill, of: Horsemanship, least: 2}
    - {sort: rule, of: unicorn_mysteries_of_meishodo}
