- id: hare_usagi_bushi_school/1
  name: Speed of the Hare
  rule: hare_speed_of_the_hare
  school: hare_usagi_bushi_school
  rank: 1
  effects:
    - sort: figure
      when:
        - {sort: is, fact: stance, among: [full_attack, center], negated: true}
        - {sort: asked, words: with space to dodge}
      figure: armor_tn
      amount: Athletics
    - {sort: figure, figure: move_water, amount: 1}

- id: hare_usagi_bushi_school/2
  name: Leap of the Hare
  rule: hare_leap_of_the_hare
  school: hare_usagi_bushi_school
  rank: 2
  effects:
    - sort: reminder
      words: In Full Attack, may leap 15 feet free, attacking only that foe
      at: turn_starts

- id: hare_usagi_bushi_school/3
  name: Swift as Lightning
  rule: hare_swift_as_lightning
  school: hare_usagi_bushi_school
  rank: 3
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_tag, among: [unarmed, samurai]}]
      switch: simple_attacks
    - sort: switch
      when: [{sort: is, fact: weapon_skill, among: [Knives]}]
      switch: simple_attacks

- id: hare_usagi_bushi_school/4
  name: Kick of the Hare
  rule: hare_kick_of_the_hare
  school: hare_usagi_bushi_school
  rank: 4
  effects:
    - {sort: reminder, words: His leap also works from the Attack stance, at: turn_starts}
    - sort: reminder
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: stance, among: [full_attack]}
      words: 'Full Attack leap: second attack may take another foe within 15 feet'
      at: roll

- id: hare_usagi_bushi_school/5
  name: Reichin's Style
  rule: hare_reichins_style
  school: hare_usagi_bushi_school
  rank: 5
  effects:
    - {sort: switch, switch: maneuver_cost, choice: feint, amount: 1}
    - {sort: switch, switch: no_feint_cap}

- id: hare_usagi_bushi_school_after_clan_war/1
  name: Speed of the Hare
  rule: hare_speed_of_the_hare
  school: hare_usagi_bushi_school_after_clan_war
  rank: 1
  effects:
    - sort: figure
      when:
        - {sort: is, fact: stance, among: [full_attack, center], negated: true}
        - {sort: asked, words: with space to dodge}
      figure: armor_tn
      amount: Athletics
    - {sort: figure, figure: move_water, amount: 1}

- id: hare_usagi_bushi_school_after_clan_war/2
  name: Leap of the Hare
  rule: hare_leap_of_the_hare
  school: hare_usagi_bushi_school_after_clan_war
  rank: 2
  effects:
    - sort: reminder
      words: In Full Attack, may leap 15 feet free, attacking only that foe
      at: turn_starts

- id: hare_usagi_bushi_school_after_clan_war/3
  name: Swift as Lightning
  rule: hare_swift_as_lightning
  school: hare_usagi_bushi_school_after_clan_war
  rank: 3
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_tag, among: [unarmed, samurai]}]
      switch: simple_attacks
    - sort: switch
      when: [{sort: is, fact: weapon_skill, among: [Knives]}]
      switch: simple_attacks

- id: hare_usagi_bushi_school_after_clan_war/4
  name: Kick of the Hare
  rule: hare_kick_of_the_hare
  school: hare_usagi_bushi_school_after_clan_war
  rank: 4
  effects:
    - {sort: reminder, words: His leap also works from the Attack stance, at: turn_starts}
    - sort: reminder
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: stance, among: [full_attack]}
      words: 'Full Attack leap: second attack may take another foe within 15 feet'
      at: roll

- id: hare_usagi_bushi_school_after_clan_war/5
  name: Reichin's Style
  rule: hare_reichins_style
  school: hare_usagi_bushi_school_after_clan_war
  rank: 5
  effects:
    - {sort: switch, switch: maneuver_cost, choice: feint, amount: 1}
    - {sort: switch, switch: no_feint_cap}
