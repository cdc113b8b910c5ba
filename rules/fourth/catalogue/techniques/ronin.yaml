- id: ronin_disciples_of_sun_tao/1
  name: Gaze of Sun Tao
  rule: ronin_gaze_of_sun_tao
  school: ronin_disciples_of_sun_tao
  rank: 1
  effects:
    - {sort: roll, when: [{sort: is, fact: skill, among: [Iaijutsu]}], total: Honor Rank}

- id: ronin_forest_killers/1
  name: Strength of the Forest
  rule: ronin_strength_of_the_forest
  school: ronin_forest_killers
  rank: 1
  effects:
    - {sort: figure, figure: level_wounds, amount: Stamina}
    - sort: roll
      when: [{sort: is, fact: roll, among: [damage]}, {sort: is, fact: reach, among: [melee]}]
      total: Stamina

- id: ronin_tawagotos_army/1
  name: The People's Will
  rule: ronin_the_peoples_will
  school: ronin_tawagotos_army
  rank: 1
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [skill]}, {sort: is, fact: spending, among: [void]}]
      total: Honor Rank
    - sort: roll
      when: [{sort: is, fact: bare_roll, among: [trait]}, {sort: is, fact: spending, among: [void]}]
      total: Honor Rank

- id: ronin_tengokus_justice/1
  name: Heaven's Curse
  rule: ronin_heavens_curse
  school: ronin_tengokus_justice
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_tag, among: [melee]}
        - {sort: asked, words: against a foe taken by surprise}
      rolled: Strength
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon, among: [Yumi]}
        - {sort: asked, words: against a foe taken by surprise}
      rolled: min(twice Strength, 3) - min(Strength, 3)
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon, among: [Dai-Kyu]}
        - {sort: asked, words: against a foe taken by surprise}
      rolled: min(twice Strength, 4) - min(Strength, 4)

- id: ronin_the_tessen/1
  name: Folds of the Iron Fan
  rule: ronin_folds_of_the_iron_fan
  school: ronin_the_tessen
  rank: 1
  effects:
    - sort: switch
      when: [{sort: is, fact: off_hand, among: [War Fan]}]
      switch: no_hand_penalty
      choice: 'off'
    - sort: figure
      when: [{sort: is, fact: weapon, among: [War Fan]}]
      figure: armor_tn
      amount: War Fan
    - sort: figure
      when:
        - {sort: is, fact: weapon, among: [War Fan], negated: true}
        - {sort: is, fact: off_hand, among: [War Fan]}
      figure: armor_tn
      amount: War Fan
