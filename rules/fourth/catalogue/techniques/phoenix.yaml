- id: phoenix_shiba_yojimbo/1
  name: Shiba's Sacrifice
  rule: phoenix_shibas_sacrifice
  school: phoenix_shiba_yojimbo
  rank: 3
  effects:
    - {sort: reminder, words: May name one ally to protect in this fight, at: scene_starts}
    - sort: power
      when: [{sort: asked, words: 'if it is his charge, within 10 feet'}]
      trigger: ally_is_hit
      action: free
      roll: {trait: reflexes, skill: Defense, tn: 25}
    - sort: reminder
      words: Defense/Reflexes 25 takes his charge's damage; Void then stops 20
      at: ally_is_hit
    - {sort: reminder, words: Within 10 feet he also intercepts spells aimed at his charge alone}

- id: phoenix_isawa_tensai/1
  name: Embrace the Elements
  rule: phoenix_embrace_the_elements
  school: phoenix_isawa_tensai
  rank: 2
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}, {sort: is, fact: leaning, among: [affinity]}]
      rolled: 1
    - sort: figure
      when: [{sort: is, fact: leaning, among: [affinity]}]
      figure: mastery_limit
      amount: 1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell]}
        - {sort: is, fact: leaning, among: [affinity, deficiency], negated: true}
      rolled: -1
    - sort: figure
      when: [{sort: is, fact: leaning, among: [affinity, deficiency], negated: true}]
      figure: mastery_limit
      amount: -1

- id: phoenix_shiba_bushi_school/1
  name: The Way of the Phoenix
  rule: phoenix_the_way_of_the_phoenix
  school: phoenix_shiba_bushi_school
  rank: 1
  effects:
    - sort: roll
      when: [{sort: is, fact: spending, among: [void]}]
      prices: [{points: void}]
      rolled: 1
      kept: 1
    - sort: roll
      when: [{sort: is, fact: roll, among: [initiative]}, {sort: is, fact: spending, among: [void]}]
      prices: [{points: void}]
      rolled: 1
      kept: 1
    - sort: switch
      when: [{sort: asked, words: when he chooses the quicker and weaker Guard}]
      switch: free_action
      choice: guard
    - sort: figure
      when: [{sort: asked, words: when he chooses the quicker and weaker Guard}]
      figure: guard
      amount: -5

- id: phoenix_shiba_bushi_school/2
  name: Dancing with the Elements
  rule: phoenix_dancing_with_the_elements
  school: phoenix_shiba_bushi_school
  rank: 2
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell]}
        - {sort: asked, words: if the Shiba chooses to hinder it}
      tn: 5
      on_others: true
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell]}
        - {sort: asked, words: if the Shiba chooses to help it}
      tn: -5
      on_others: true
    - sort: reminder
      words: 'Pick someone within 30 feet: spells by or on them, TN ±5'
      at: turn_starts

- id: phoenix_shiba_bushi_school/3
  name: One with the Void
  rule: phoenix_one_with_the_void
  school: phoenix_shiba_bushi_school
  rank: 3
  effects:
    - sort: power
      when: [{sort: asked, words: if anyone else used Void this Round}]
      limit: {times: 2, per: scene}
      trigger: round_ends
      steps: [{sort: gain, points: void}]
    - {sort: reminder, words: Void so regained may pass his maximum until the fight ends}

- id: phoenix_shiba_bushi_school/4
  name: Move with the World
  rule: phoenix_move_with_the_world
  school: phoenix_shiba_bushi_school
  rank: 4
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_skill, among: [Polearms, Spears]}]
      switch: simple_attacks
    - {sort: switch, when: [{sort: is, fact: weapon_tag, among: [samurai]}], switch: simple_attacks}

- id: phoenix_shiba_bushi_school/5
  name: Touch of the Void
  rule: phoenix_touch_of_the_void
  school: phoenix_shiba_bushi_school
  rank: 5
  effects:
    - {sort: roll, when: [{sort: is, fact: spending, among: [void]}], rolled: 1, kept: 1}
    - sort: roll
      when: [{sort: is, fact: roll, among: [initiative]}, {sort: is, fact: spending, among: [void]}]
      rolled: 1
      kept: 1
    - sort: figure
      when: [{sort: is, fact: condition, among: [warded]}]
      figure: armor_tn
      amount: 10
    - sort: roll
      when: [{sort: is, fact: roll, among: [damage]}, {sort: is, fact: spending, among: [void]}]
      rolled: 1
      kept: 1
    - {sort: switch, switch: void_twice}
    - {sort: reminder, words: 'Also doubled: Void on Wounds or speed, and a second point'}

- id: phoenix_isawa_shugenja_school/1
  name: Isawa's Gift
  rule: phoenix_isawas_gift
  school: phoenix_isawa_shugenja_school
  rank: 1
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}, {sort: is, fact: leaning, among: [affinity]}]
      free_raises: 1

- id: phoenix_asako_loremaster_school/1
  name: Temple of the Soul
  rule: phoenix_temple_of_the_soul
  school: phoenix_asako_loremaster_school
  rank: 1
  effects:
    - {sort: roll, when: [{sort: is, fact: skill_group, among: [Lore]}], free_raises: 1}
    - sort: roll
      when: [{sort: is, fact: skill, among: [Etiquette]}, {sort: is, fact: spending, among: [void]}]
      rolled: 2

- id: phoenix_asako_loremaster_school/2
  name: From the Ashes
  rule: phoenix_from_the_ashes
  school: phoenix_asako_loremaster_school
  rank: 2
  effects:
    - sort: power
      when: [{sort: asked, words: in a court that he has watched for a day}]
      roll: {trait: perception, skill: Lore (History), tn: 20}
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [social]}
                - {sort: asked, words: while still at that court}
              rolled: 2
          duration: {until: minutes, count: 2 * 24 * 60}

- id: phoenix_asako_loremaster_school/3
  name: Voice of the Universe
  rule: phoenix_voice_of_the_universe
  school: phoenix_asako_loremaster_school
  rank: 3
  effects:
    - sort: power
      when: [{sort: asked, words: 'after an hour''s talk, with nobody whose advice still lasts'}]
      roll: {trait: intelligence, skill: Lore (History), tn: 25}
      whom: another
      raises: [{buys: targets, raises: 2, most: 1}]
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when: [{sort: is, fact: roll, among: [social]}]
              total: giver's Lore (History)
          duration: {until: minutes, count: 24 * 60}

- id: phoenix_asako_loremaster_school/4
  name: Invincible Mind
  rule: phoenix_invincible_mind
  school: phoenix_asako_loremaster_school
  rank: 4
  effects:
    - sort: reroll
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: when resisting influence}
      keeps: second
      needs_a_failure: true
      trait: intelligence

- id: phoenix_asako_loremaster_school/5
  name: Wisdom of the Ages
  rule: phoenix_wisdom_of_the_ages
  school: phoenix_asako_loremaster_school
  rank: 5
  effects:
    - {sort: roll, when: [{sort: is, fact: skill_group, among: [Lore]}], rolled: 5}

- id: phoenix_agasha_shugenja_school/1
  name: Elements of All Thing
  rule: phoenix_elements_of_all_thing
  school: phoenix_agasha_shugenja_school
  rank: 1
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}, {sort: is, fact: keyword, among: [Craft]}]
      free_raises: 1
    - sort: reminder
      when: [{sort: is, fact: roll, among: [spell]}]
      words: For a Void Point, cast with another Ring and its slot
      at: roll
