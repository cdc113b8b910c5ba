- id: imperial_seppun_guardsman_school
  name: Seppun Guardsman School
  clan: Imperial
  tags: [bushi, imperial_bushi]
  trait: perception
  honor: 65
  skills: {Battle: 1, Defense: 1, Etiquette: 1, Iaijutsu: 1, Kenjutsu: 1, Kyujutsu: 1}
  emphases: {Kenjutsu: Katana}
  choices: [{sort: High}]
  outfit: [Light armor, Sturdy clothing, Daisho, Any 1 weapon, Traveling pack]
  koku: 10

- id: imperial_seppun_shugenja_school
  name: Seppun Shugenja School
  clan: Imperial
  tags: [shugenja, imperial_shugenja]
  trait: intelligence
  honor: 65
  skills: {Calligraphy: 1, Defense: 1, Etiquette: 1, Investigation: 1, Lore (Theology): 1, Meditation: 1}
  emphases: {Investigation: Notice}
  choices: [{sort: High or Bugei}]
  affinity: fire
  deficiency: water
  spells: [commune, sense, summon]
  spell_choices:
    - {count: 1, element: air}
    - {count: 2, element: earth}
    - {count: 3, element: fire}
  outfit: [Robes, Wakizashi, Bo, Scroll satchel, Traveling pack]
  koku: 10

- id: imperial_otomo_courtier_school
  name: Otomo Courtier School
  clan: Imperial
  tags: [courtier, imperial_courtier]
  trait: awareness
  honor: 55
  skills: {Courtier: 1, Defense: 1, Etiquette: 1, Intimidation: 1, Investigation: 1, Sincerity: 1}
  emphases: {Courtier: Manipulation, Intimidation: Control}
  choices: [{sort: High}]
  outfit: [Traditional clothing, Wakizashi, Knife, Calligraphy set]
  koku: 10

- id: imperial_miya_herald_school
  name: Miya Herald School
  clan: Imperial
  tags: [courtier, imperial_courtier]
  trait: awareness
  honor: 65
  skills: {Courtier: 1, Defense: 1, Etiquette: 1, Horsemanship: 1, Lore (Heraldry): 1, Sincerity: 1}
  emphases: {Courtier: Rhetoric, Etiquette: Courtesy}
  choices: [{sort: High or Bugei}]
  outfit: [Sensible clothing, Wakizashi, Calligraphy set, Horse (Rokugani pony)]
  koku: 10

- id: amethyst_champion_path
  name: The Amethyst Champion
  clan: Imperial
  sort: path
  tags: [champion]
  requires:
    - {sort: tag, of: courtier}

- id: emerald_champion_path
  name: The Emerald Champion
  clan: Imperial
  sort: path
  tags: [champion]
  requires:
    - {sort: tag, of: bushi}

- id: jade_champion_path
  name: The Jade Champion
  clan: Imperial
  sort: path
  tags: [champion]
  requires:
    - {sort: tag, of: shugenja}

- id: ruby_champion_path
  name: The Ruby Champion
  clan: Imperial
  sort: path
  tags: [champion]
  requires:
    - {sort: tag, of: bushi}

- id: topaz_champion_path
  name: The Topaz Champion
  clan: Imperial
  sort: path
  tags: [champion]

- id: emerald_magistrate_path
  name: The Emerald Magistrate
  clan: Imperial
  sort: path
  tags: [magistrate]
  requires:
    - sort: any
      options:
        - {sort: school, of: '*bushi', least: 2, most: 4}
        - {sort: school, of: '*courtier', least: 2, most: 4}
        - {sort: school, of: '*shugenja', least: 2, most: 4}
    - {sort: skill, of: Investigation, least: 3}
    - {sort: skill, of: Lore (Law), least: 3}
    - {sort: judged, words: appointed an Emerald Magistrate}

- id: jade_magistrate_path
  name: The Jade Magistrate
  clan: Imperial
  sort: path
  tags: [magistrate]
  requires:
    - sort: any
      options:
        - {sort: school, of: '*bushi', least: 3, most: 3}
        - {sort: school, of: '*courtier', least: 3, most: 3}
        - {sort: school, of: '*shugenja', least: 3, most: 3}
    - {sort: skill, of: Lore (Law), least: 3}
    - {sort: skill, of: Spellcraft, least: 3}
    - {sort: judged, words: appointed a Jade Magistrate}

- id: imperial_legionnaire_path
  name: The Imperial Legionnaire
  clan: Imperial
  sort: path
  tags: [legionnaire]
  requires:
    - {sort: school, of: '*bushi', least: 1, most: 1}
    - {sort: scale, of: glory, least: 2}
    - {sort: judged, words: posted to the Imperial Legions}

- id: jade_legionnaire_path
  name: The Jade Legionnaire
  clan: Imperial
  sort: path
  tags: [legionnaire]
  requires:
    - sort: any
      options:
        - {sort: school, of: '*bushi', least: 1, most: 1}
        - {sort: school, of: '*shugenja', least: 1, most: 1}
    - {sort: scale, of: glory, least: 2}
    - {sort: judged, words: posted to the Jade Legion}
