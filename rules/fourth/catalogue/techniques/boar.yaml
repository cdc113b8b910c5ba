- id: boar_heichi_bushi_school/1
  name: The Charge of the Boar
  rule: boar_the_charge_of_the_boar
  school: boar_heichi_bushi_school
  rank: 1
  effects:
    - sort: switch
      when:
        - {sort: is, fact: stance, among: [full_attack]}
        - {sort: is, fact: weapon_tag, among: [medium]}
      switch: free_action
      choice: ready
    - sort: switch
      when:
        - {sort: is, fact: stance, among: [full_attack]}
        - {sort: is, fact: weapon_skill, among: [Spears]}
      switch: free_action
      choice: ready
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_skill, among: [Spears]}
      kept: 1

- id: boar_heichi_bushi_school/2
  name: The Strength of the Opposition
  rule: boar_the_strength_of_the_opposition
  school: boar_heichi_bushi_school
  rank: 2
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon, among: [Mai Chong]}]
      switch: special_attack
      choice: usual
      amount: 2
    - sort: switch
      when:
        - {sort: is, fact: weapon_skill, among: [Spears]}
        - {sort: is, fact: weapon, among: [Mai Chong], negated: true}
      switch: special_attack
      choice: usual
      amount: 3
    - sort: power
      when: [{sort: is, fact: special, among: [own]}]
      trigger: hits
      action: free
      whom: foe
      steps: [{sort: bestow, condition: entangled, duration: {until: ended}}]

- id: boar_heichi_bushi_school/3
  name: The Speed of the Boar
  rule: boar_the_speed_of_the_boar
  school: boar_heichi_bushi_school
  rank: 3
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_skill, among: [Spears]}]
      switch: simple_attacks

- id: boar_heichi_bushi_school/4
  name: The Anger of the Boar
  rule: boar_the_anger_of_the_boar
  school: boar_heichi_bushi_school
  rank: 4
  effects:
    - sort: power
      prices: [{points: void}]
      trigger: round_ends
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              when: [{sort: is, fact: wound_level, among: [Healthy], negated: true}]
              words: Use the Wound penalty of the next lighter level
              at: roll

- id: boar_heichi_bushi_school/5
  name: Beyond the Mountains
  rule: boar_beyond_the_mountains
  school: boar_heichi_bushi_school
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: stance, among: [full_defense]}
        - {sort: is, fact: weapon_skill, among: [Spears]}
      rolled: 2
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: stance, among: [full_defense]}
        - {sort: is, fact: weapon_tag, among: [samurai]}
        - {sort: is, fact: weapon_skill, among: [Spears], negated: true}
      rolled: 2
    - sort: reminder
      words: 'In Full Defense: one free attack, by spear or Samurai weapon'
      at: turn_starts
