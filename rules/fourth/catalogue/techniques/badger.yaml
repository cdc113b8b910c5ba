- id: badger_ichiro_bushi_school/1
  name: Transcend the Mountain
  rule: badger_transcend_the_mountain
  school: badger_ichiro_bushi_school
  rank: 1
  effects:
    - sort: reroll
      when:
        - {sort: is, fact: trait, among: [strength]}
        - {sort: is, fact: roll, among: [damage], negated: true}
      keeps: second
    - {sort: reminder, words: Moderate terrain never hinders him; Difficult terrain half as much}

- id: badger_ichiro_bushi_school/2
  name: Strength of the Badger
  rule: badger_strength_of_the_badger
  school: badger_ichiro_bushi_school
  rank: 2
  effects:
    - {sort: reroll, when: [{sort: is, fact: roll, among: [damage]}], limit: {times: Strength}}

- id: badger_ichiro_bushi_school/3
  name: Crushing Blow
  rule: badger_crushing_blow
  school: badger_ichiro_bushi_school
  rank: 3
  effects:
    - {sort: switch, switch: ignores, choice: armor_tn}
    - sort: figure
      when: [{sort: is, fact: weapon_tag, among: [unarmed]}]
      figure: piercing
      amount: 1

- id: badger_ichiro_bushi_school/4
  name: Crashing Stones
  rule: badger_crashing_stones
  school: badger_ichiro_bushi_school
  rank: 4
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_tag, among: [samurai, unarmed]}]
      switch: simple_attacks

- id: badger_ichiro_bushi_school/5
  name: Return the Strike
  rule: badger_return_the_strike
  school: badger_ichiro_bushi_school
  rank: 5
  effects:
    - sort: power
      limit: {per: scene}
      trigger: scene_starts
      action: free
      steps:
        - {sort: bestow, effects: [{sort: figure, figure: initiative, amount: -20}]}
        - sort: bestow
          effects:
            - sort: roll
              when: [{sort: is, fact: roll, among: [attack, damage]}]
              rolled: Strength
          duration: {until: rounds, count: 2}
