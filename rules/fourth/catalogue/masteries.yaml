- id: athletics_3
  name: Athletics 3
  skill: Athletics
  rank: 3
  effects:
    - {sort: reminder, words: Moderate ground does not slow him; Difficult costs only 1 Water}

- id: athletics_5
  name: Athletics 5
  skill: Athletics
  rank: 5
  effects:
    - {sort: reminder, words: No ground slows him}

- id: athletics_7
  name: Athletics 7
  skill: Athletics
  rank: 7
  effects:
    - {sort: figure, figure: one_move_feet, amount: 5}

- id: battle_5
  name: Battle 5
  skill: Battle
  rank: 5
  effects:
    - {sort: figure, figure: initiative, amount: Battle}

- id: defense_3
  name: Defense 3
  skill: Defense
  rank: 3
  effects:
    - sort: reminder
      when: [{sort: is, fact: roll, among: [defending]}]
      words: While he stays in Full Defense, may reuse his earlier roll
      at: roll

- id: defense_5
  name: Defense 5
  skill: Defense
  rank: 5
  effects:
    - sort: figure
      when: [{sort: is, fact: stance, among: [defense, full_defense]}]
      figure: armor_tn
      amount: 3

- id: defense_7
  name: Defense 7
  skill: Defense
  rank: 7
  effects:
    - {sort: switch, when: [{sort: is, fact: stance, among: [full_defense]}], switch: spare_action}

- id: horsemanship_3
  name: Horsemanship 3
  skill: Horsemanship
  rank: 3
  effects:
    - {sort: switch, switch: rides_freely}

- id: horsemanship_5
  name: Horsemanship 5
  skill: Horsemanship
  rank: 5
  effects:
    - {sort: switch, switch: quick_to_mount}
    - {sort: switch, switch: free_action, choice: dismount}

- id: horsemanship_7
  name: Horsemanship 7
  skill: Horsemanship
  rank: 7
  effects:
    - {sort: switch, switch: free_action, choice: mount}

- id: hunting_5
  name: Hunting 5
  skill: Hunting
  rank: 5
  effects:
    - sort: roll
      when: [{sort: is, fact: skill, among: [Stealth]}, {sort: asked, words: in the wilds}]
      rolled: 1

- id: iaijutsu_3
  name: Iaijutsu 3
  skill: Iaijutsu
  rank: 3
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon, among: [Katana]}]
      switch: free_action
      choice: ready

- id: iaijutsu_5
  name: Iaijutsu 5
  skill: Iaijutsu
  rank: 5
  effects:
    - sort: reminder
      when: [{sort: is, fact: roll, among: [focus]}]
      words: Has a Free Raise here; the GM says what it buys
      at: roll

- id: iaijutsu_7
  name: Iaijutsu 7
  skill: Iaijutsu
  rank: 7
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [focus]}, {sort: is, fact: assessed, among: [keener]}]
      rolled: 1
      kept: 1

- id: jiujutsu_3
  name: Jiujutsu 3
  skill: Jiujutsu
  rank: 3
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_tag, among: [unarmed]}
      rolled: 1

- id: jiujutsu_5
  name: Jiujutsu 5
  skill: Jiujutsu
  rank: 5
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [attack]}, {sort: is, fact: roll, among: [grapple]}]
      free_raises: 1

- id: jiujutsu_7
  name: Jiujutsu 7
  skill: Jiujutsu
  rank: 7
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_tag, among: [unarmed]}
      kept: 1

- id: chain_weapons_3
  name: Chain Weapons 3
  skill: Chain Weapons
  rank: 3
  effects:
    - {sort: reminder, words: Can begin a grapple with a chain weapon}

- id: chain_weapons_5
  name: Chain Weapons 5
  skill: Chain Weapons
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [contest]}
        - {sort: is, fact: weapon_skill, among: [Chain Weapons]}
        - {sort: is, fact: condition, among: [grappled], of_target: true}
      rolled: 1

- id: chain_weapons_7
  name: Chain Weapons 7
  skill: Chain Weapons
  rank: 7
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: weapon_skill, among: [Chain Weapons]}
        - {sort: is, fact: maneuver, among: [disarm, knockdown]}
      free_raises: 1

- id: heavy_weapons_3
  name: Heavy Weapons 3
  skill: Heavy Weapons
  rank: 3
  effects:
    - sort: figure
      when: [{sort: is, fact: weapon_skill, among: [Heavy Weapons]}]
      figure: piercing
      amount: 2

- id: heavy_weapons_5
  name: Heavy Weapons 5
  skill: Heavy Weapons
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: weapon_skill, among: [Heavy Weapons]}
        - {sort: is, fact: maneuver, among: [knockdown]}
      free_raises: 1

- id: heavy_weapons_7
  name: Heavy Weapons 7
  skill: Heavy Weapons
  rank: 7
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_skill, among: [Heavy Weapons]}
      explodes_on: 9

- id: kenjutsu_3
  name: Kenjutsu 3
  skill: Kenjutsu
  rank: 3
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_skill, among: [Kenjutsu]}
      rolled: 1

- id: kenjutsu_5
  name: Kenjutsu 5
  skill: Kenjutsu
  rank: 5
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_skill, among: [Kenjutsu]}]
      switch: free_action
      choice: ready

- id: kenjutsu_7
  name: Kenjutsu 7
  skill: Kenjutsu
  rank: 7
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_skill, among: [Kenjutsu]}
      explodes_on: 9

- id: knives_3
  name: Knives 3
  skill: Knives
  rank: 3
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_skill, among: [Knives]}]
      switch: no_hand_penalty
      choice: 'off'

- id: knives_5
  name: Knives 5
  skill: Knives
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: weapon, among: [Sai, Jitte]}
        - {sort: is, fact: maneuver, among: [disarm]}
      free_raises: 1

- id: knives_7
  name: Knives 7
  skill: Knives
  rank: 7
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: weapon_skill, among: [Knives]}
        - {sort: is, fact: maneuver, among: [extra]}
      free_raises: 1

- id: kyujutsu_3
  name: Kyujutsu 3
  skill: Kyujutsu
  rank: 3
  effects:
    - {sort: reminder, words: Strings his bow with one Simple Action}

- id: kyujutsu_5
  name: Kyujutsu 5
  skill: Kyujutsu
  rank: 5
  effects:
    - {sort: reminder, words: His bow reaches half as far again}

- id: kyujutsu_7
  name: Kyujutsu 7
  skill: Kyujutsu
  rank: 7
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon, among: [Han-Kyu]}
        - {sort: compare, left: Strength, relation: '>', right: 1}
      rolled: 1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon, among: [Yumi]}
        - {sort: compare, left: Strength, relation: '>', right: 3}
      rolled: 1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon, among: [Dai-Kyu]}
        - {sort: compare, left: Strength, relation: '>', right: 4}
      rolled: 1

- id: polearms_3
  name: Polearms 3
  skill: Polearms
  rank: 3
  effects:
    - sort: figure
      when:
        - {sort: is, fact: weapon_skill, among: [Polearms]}
        - {sort: compare, left: Round, relation: '=', right: 1}
      figure: initiative
      amount: 5

- id: polearms_5
  name: Polearms 5
  skill: Polearms
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_skill, among: [Polearms]}
        - {sort: is, fact: condition, among: [mounted], of_target: true}
      rolled: 1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_skill, among: [Polearms]}
        - {sort: is, fact: condition, among: [mounted], of_target: true, negated: true}
        - {sort: asked, words: against a larger foe}
      rolled: 1

- id: polearms_7
  name: Polearms 7
  skill: Polearms
  rank: 7
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_skill, among: [Polearms]}]
      switch: free_action
      choice: ready

- id: spears_3
  name: Spears 3
  skill: Spears
  rank: 3
  effects:
    - sort: figure
      when:
        - {sort: is, fact: weapon_skill, among: [Spears]}
        - {sort: compare, left: Round, relation: '=', right: 1}
      figure: piercing
      amount: 3

- id: spears_5
  name: Spears 5
  skill: Spears
  rank: 5
  effects:
    - {sort: reminder, words: Throws a spear 5 feet further}

- id: spears_7
  name: Spears 7
  skill: Spears
  rank: 7
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_skill, among: [Spears]}]
      switch: free_action
      choice: ready

- id: staves_3
  name: Staves 3
  skill: Staves
  rank: 3
  effects:
    - sort: figure
      when: [{sort: is, fact: weapon_skill, among: [Staves]}]
      figure: armor_again
      amount: -1

- id: staves_5
  name: Staves 5
  skill: Staves
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: weapon_skill, among: [Staves]}
        - {sort: is, fact: maneuver, among: [knockdown]}
      free_raises: 1

- id: staves_7
  name: Staves 7
  skill: Staves
  rank: 7
  effects:
    - sort: switch
      when:
        - {sort: is, fact: weapon_skill, among: [Staves]}
        - {sort: is, fact: weapon_tag, among: [large]}
      switch: free_action
      choice: ready
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_skill, among: [Staves]}
        - {sort: is, fact: weapon_tag, among: [small]}
      rolled: 1

- id: war_fan_3
  name: War Fan 3
  skill: War Fan
  rank: 3
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon, among: [War Fan]}]
      switch: no_hand_penalty
      choice: 'off'

- id: war_fan_5
  name: War Fan 5
  skill: War Fan
  rank: 5
  effects:
    - sort: figure
      when: [{sort: is, fact: weapon_skill, among: [War Fan]}]
      figure: armor_tn
      amount: 1
    - sort: figure
      when:
        - {sort: is, fact: weapon_skill, among: [War Fan], negated: true}
        - {sort: is, fact: off_hand, among: [War Fan]}
      figure: armor_tn
      amount: 1

- id: war_fan_7
  name: War Fan 7
  skill: War Fan
  rank: 7
  effects:
    - sort: figure
      when: [{sort: is, fact: weapon_skill, among: [War Fan]}]
      figure: armor_tn
      amount: 3
    - sort: figure
      when:
        - {sort: is, fact: weapon_skill, among: [War Fan], negated: true}
        - {sort: is, fact: off_hand, among: [War Fan]}
      figure: armor_tn
      amount: 3

- id: acting_3
  name: Acting 3
  skill: Acting
  rank: 3
  effects:
    - sort: roll
      when: [{sort: is, fact: skill, among: [Acting]}, {sort: asked, words: making a disguise}]
      tn: -5

- id: acting_5
  name: Acting 5
  skill: Acting
  rank: 5
  effects:
    - sort: roll
      when: [{sort: is, fact: skill, among: [Acting]}, {sort: asked, words: making a disguise}]
      tn: -5

- id: acting_7
  name: Acting 7
  skill: Acting
  rank: 7
  effects:
    - sort: roll
      when: [{sort: is, fact: skill, among: [Acting]}, {sort: asked, words: making a disguise}]
      tn: -5

- id: calligraphy_5
  name: Calligraphy 5
  skill: Calligraphy
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Calligraphy, Investigation]}
        - {sort: asked, words: breaking a cipher}
      total: 10
    - sort: roll
      when:
        - {sort: is, fact: bare_roll, among: [trait]}
        - {sort: is, fact: trait, among: [intelligence]}
        - {sort: asked, words: breaking a cipher}
      total: 10

- id: courtier_3
  name: Courtier 3
  skill: Courtier
  rank: 3
  effects:
    - {sort: figure, figure: insight, amount: 3}

- id: courtier_5
  name: Courtier 5
  skill: Courtier
  rank: 5
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [contest]}, {sort: is, fact: skill, among: [Courtier]}]
      rolled: 1

- id: courtier_7
  name: Courtier 7
  skill: Courtier
  rank: 7
  effects:
    - {sort: figure, figure: insight, amount: 7}

- id: divination_5
  name: Divination 5
  skill: Divination
  rank: 5
  effects:
    - sort: reminder
      when: [{sort: is, fact: skill, among: [Divination]}]
      words: A second try costs no Void Point
      at: roll

- id: etiquette_3
  name: Etiquette 3
  skill: Etiquette
  rank: 3
  effects:
    - {sort: figure, figure: insight, amount: 3}

- id: etiquette_5
  name: Etiquette 5
  skill: Etiquette
  rank: 5
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [contest]}, {sort: is, fact: skill, among: [Etiquette]}]
      rolled: 1

- id: etiquette_7
  name: Etiquette 7
  skill: Etiquette
  rank: 7
  effects:
    - {sort: figure, figure: insight, amount: 7}

- id: investigation_3
  name: Investigation 3
  skill: Investigation
  rank: 3
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Investigation]}
        - {sort: asked, words: 'on a second try at a Search, taken at +10'}
      tn: -10

- id: investigation_5
  name: Investigation 5
  skill: Investigation
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [contest]}
        - {sort: is, fact: skill, among: [Investigation]}
      total: 5

- id: investigation_7
  name: Investigation 7
  skill: Investigation
  rank: 7
  effects:
    - sort: reminder
      when: [{sort: is, fact: skill, among: [Investigation]}]
      words: May Search once more after a failed second try
      at: roll

- id: medicine_5
  name: Medicine 5
  skill: Medicine
  rank: 5
  effects:
    - sort: reminder
      when: [{sort: is, fact: skill, among: [Medicine]}]
      words: His treatment heals 1k0 more
      at: roll

- id: meditation_3
  name: Meditation 3
  skill: Meditation
  rank: 3
  effects:
    - sort: power
      when:
        - {sort: compare, left: Meditation, relation: <, right: 7}
        - {sort: asked, words: after meditating successfully}
      steps: [{sort: gain, points: void, amount: 2}]

- id: meditation_5
  name: Meditation 5
  skill: Meditation
  rank: 5
  effects:
    - sort: roll
      when: [{sort: is, fact: skill, among: [Meditation]}, {sort: asked, words: when Fasting}]
      tn: -5

- id: meditation_7
  name: Meditation 7
  skill: Meditation
  rank: 7
  effects:
    - sort: power
      when: [{sort: asked, words: after meditating successfully}]
      steps: [{sort: gain, points: void, amount: 3}]

- id: sincerity_5
  name: Sincerity 5
  skill: Sincerity
  rank: 5
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [contest]}, {sort: is, fact: skill, among: [Sincerity]}]
      total: 5

- id: spellcraft_5
  name: Spellcraft 5
  skill: Spellcraft
  rank: 5
  effects:
    - {sort: roll, when: [{sort: is, fact: roll, among: [spell]}], rolled: 1}

- id: tea_ceremony_5
  name: Tea Ceremony 5
  skill: Tea Ceremony
  rank: 5
  effects:
    - sort: power
      when: [{sort: asked, words: for all who shared his successful ceremony}]
      whom: anyone
      count: 20
      steps: [{sort: gain, points: void, amount: 2}]

- id: ninjutsu_3
  name: Ninjutsu 3
  skill: Ninjutsu
  rank: 3
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_skill, among: [Ninjutsu]}
        - {sort: is, fact: weapon, among: [Blowgun], negated: true}
      rolled: 1

- id: ninjutsu_5
  name: Ninjutsu 5
  skill: Ninjutsu
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_skill, among: [Ninjutsu]}
      explodes_on: 10

- id: ninjutsu_7
  name: Ninjutsu 7
  skill: Ninjutsu
  rank: 7
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_skill, among: [Ninjutsu]}
        - {sort: is, fact: weapon, among: [Blowgun], negated: true}
      kept: 1

- id: forgery_3
  name: Forgery 3
  skill: Forgery
  rank: 3
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Forgery]}
        - {sort: asked, words: making a forgery that must pass inspection}
      rolled: 1

- id: forgery_5
  name: Forgery 5
  skill: Forgery
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Investigation, Forgery, Calligraphy, Commerce]}
        - {sort: asked, words: to spot another's forgery}
      rolled: 1
    - sort: roll
      when:
        - {sort: is, fact: skill_group, among: [Artisan]}
        - {sort: is, fact: trait, among: [perception, intelligence]}
        - {sort: asked, words: to spot another's forgery}
      rolled: 1
    - sort: roll
      when:
        - {sort: is, fact: bare_roll, among: [trait]}
        - {sort: is, fact: trait, among: [perception]}
        - {sort: asked, words: to spot another's forgery}
      rolled: 1

- id: forgery_7
  name: Forgery 7
  skill: Forgery
  rank: 7
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Forgery]}
        - {sort: asked, words: making a forgery that must pass inspection}
      kept: 1

- id: intimidation_5
  name: Intimidation 5
  skill: Intimidation
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [contest]}
        - {sort: is, fact: skill, among: [Intimidation]}
      total: 5

- id: sleight_of_hand_5
  name: Sleight of Hand 5
  skill: Sleight of Hand
  rank: 5
  effects:
    - sort: reminder
      when: [{sort: is, fact: skill, among: [Sleight of Hand]}]
      words: Conceal can hide a small weapon
      at: roll

- id: stealth_3
  name: Stealth 3
  skill: Stealth
  rank: 3
  effects:
    - sort: reminder
      when:
        - {sort: is, fact: skill, among: [Stealth]}
        - {sort: compare, left: Stealth, relation: <, right: 5}
      words: Sneaks Water × 5 feet with a Simple Action
      at: roll

- id: stealth_5
  name: Stealth 5
  skill: Stealth
  rank: 5
  effects:
    - sort: reminder
      when: [{sort: is, fact: skill, among: [Stealth]}]
      words: Sneaks Water × 10 feet with a Simple Action
      at: roll

- id: stealth_7
  name: Stealth 7
  skill: Stealth
  rank: 7
  effects:
    - sort: reminder
      when: [{sort: is, fact: skill, among: [Stealth]}]
      words: Keeps his Free move while sneaking
      at: roll

- id: temptation_5
  name: Temptation 5
  skill: Temptation
  rank: 5
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [contest]}, {sort: is, fact: skill, among: [Temptation]}]
      total: 5

- id: animal_handling_3
  name: Animal Handling 3
  skill: Animal Handling
  rank: 3
  effects:
    - {sort: reminder, words: Can train common tame animals to serve other people}

- id: animal_handling_5
  name: Animal Handling 5
  skill: Animal Handling
  rank: 5
  effects:
    - {sort: reminder, words: His animals attack on his order}

- id: animal_handling_7
  name: Animal Handling 7
  skill: Animal Handling
  rank: 7
  effects:
    - {sort: reminder, words: His animals obey silent signals}

- id: commerce_5
  name: Commerce 5
  skill: Commerce
  rank: 5
  effects:
    - sort: reminder
      when: [{sort: is, fact: skill, among: [Commerce]}]
      words: Can shift a price up to 20% either way
      at: roll

- id: engineering_5
  name: Engineering 5
  skill: Engineering
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Engineering]}
        - {sort: asked, words: in a Cooperative or Cumulative roll}
      total: 5

- id: sailing_5
  name: Sailing 5
  skill: Sailing
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Sailing]}
        - {sort: asked, words: in a Cooperative or Cumulative roll}
      total: 5
